// A linker takes this from the library only if the program has no `is_shipped` of its own, as
// scrollwork::shipped gives it. So one build of the engine serves both. Add nothing to this file.
#include "scrollwork/app/shipping.hpp"

bool sw::is_shipped() {
    return false;
}
