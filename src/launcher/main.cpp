// Starts a game's Linux package, as its lib/launch.txt says. tools/packer/linux.py writes that.
//
// A graphics driver is loaded into the game's process, and may be newer than the package. So a
// library that both use must be the system's, and the package's copy is only a spare. The dynamic
// linker has no such last resort, which is why this program chooses.
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include <dlfcn.h>
#include <sys/auxv.h>
#include <unistd.h>

namespace {

using Words = std::vector<std::string>;

[[noreturn]] void give_up(const std::string& file, const std::string& cause) {
    (void)std::fprintf(stderr, "%s: %s; unpack the whole game again, and start it from there\n",
                       file.c_str(), cause.c_str());
    std::exit(1);
}

Words split(const std::string& text, char separator) {
    Words words;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (end > start) words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

std::string own_folder() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives the address as a number.
    const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    char* found = realpath(started_as, nullptr);
    if (found == nullptr) give_up(started_as, std::strerror(errno));
    const std::string path = found;
    std::free(found);
    return path.substr(0, path.rfind('/'));
}

Words read_lines(const std::string& path) {
    std::FILE* file = std::fopen(path.c_str(), "r");
    if (file == nullptr) give_up(path, std::strerror(errno));
    std::string text;
    for (int byte = 0; (byte = std::fgetc(file)) != EOF;) text += static_cast<char>(byte);
    (void)std::fclose(file);
    return split(text, '\n');
}

/// Whether the system has this library, with each `SYMBOL` or `SYMBOL@VERSION` that the game uses.
bool system_has(const std::string& name, const Words& symbols) {
    void* library = dlopen(name.c_str(), RTLD_LAZY);
    return library != nullptr &&
           std::all_of(symbols.begin(), symbols.end(), [library](const std::string& symbol) {
               const std::size_t at = symbol.find('@');
               if (at == std::string::npos) return dlsym(library, symbol.c_str()) != nullptr;
               return dlvsym(library, symbol.substr(0, at).c_str(), &symbol[at + 1]) != nullptr;
           });
}

}  // namespace

int main(int argc, char** argv) {
    const std::string folder = own_folder();
    const std::string plan = folder + "/lib/launch.txt";
    const Words lines = read_lines(plan);
    if (lines.empty() || lines.front() != "version 1") give_up(plan, "this is not version 1");

    // A search path cannot hold these marks, but it can name the folder of the program.
    const std::string lib =
        (folder.find_first_of(":;$") == std::string::npos ? folder : "$ORIGIN") + "/lib";
    std::string search_path = lib;
    Words command;
    for (const std::string& line : lines) {
        const Words words = split(line, ' ');
        if (words.size() < 2) give_up(plan, "a line is cut short");
        if (words[0] == "file") command.push_back(folder + "/" + words[1]);
        if (words[0] == "words") command.insert(command.end(), words.begin() + 1, words.end());
        if (words[0] == "spare" && !system_has(words[1], {words.begin() + 2, words.end()})) {
            search_path.append(":").append(lib).append("/spare/").append(words[1]);
        }
    }
    if (command.empty()) give_up(plan, "it names no program");
    if (const char* given = std::getenv("LD_LIBRARY_PATH"); given != nullptr && *given != '\0') {
        search_path.append(":").append(given);
    }
    setenv("LD_LIBRARY_PATH", search_path.c_str(), 1);

    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.insert(arguments.end(), argv + 1, argv + argc + 1);  // With the null at its end.
    execv(arguments.front(), arguments.data());
    give_up(command.front(), std::strerror(errno));
}
