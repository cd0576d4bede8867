# The script behind sw_embed. One string literal compiles far faster than a list of numbers.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <span>
namespace sw::embedded {
std::span<const unsigned char> ${NAME}() {
    static const unsigned char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
}
")
