// Takes the place of app/unshipped.cpp.
#include "scrollwork/app/shipping.hpp"

bool sw::is_shipped() {
    return true;
}
