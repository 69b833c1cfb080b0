#include "arena/submission/built_programs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "arena/base/digest.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/recipe_choice.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// build-project.sh writes these in the top folder.
constexpr const char* new_files_list = "/.new-files";
constexpr const char* failure_mark = "/.some-targets-failed";

constexpr std::size_t most_asked = 8;

struct Executable {
    std::string path;
    bool speaks = false;     ///< it has the word "ugiok" in it
    bool has_entry = false;  ///< its symbols name the entry point's file

    std::string name() const { return fs::path(path).filename(); }
};

using Executables = std::vector<Executable>;

/// Those that speak come first. A copy under the same name, as in `bin`, is left out.
Executables new_executables(const std::string& folder, const std::string& entry) {
    const std::string list =
        is_regular_file(folder + new_files_list) ? read_file(folder + new_files_list) : "";
    std::set<std::string> listed;
    for (const std::string_view path : split(list, '\0')) listed.emplace(path);
    // build-project.sh marks each C or C++ object with its source's path. Others have only a name.
    const std::string symbol =
        (syntax_of(entry) == Syntax::c ? "sungka-source:" + entry
                                       : fs::path(entry).filename().native()) +
        '\0';
    Executables found;
    std::set<std::string> seen;
    // The build wrote the list, so it only picks among the files that are really here.
    for (const std::string& file : files_below(folder)) {
        const std::string path = file.substr(folder.size() + 1);
        if (!listed.contains(path)) continue;
        const std::string bytes = read_file(file);
        const bool is_copy =
            !seen.insert(sha256(bytes) + fs::path(path).filename().native()).second;
        if (!bytes.starts_with("\177ELF") || is_copy) continue;
        found.push_back({path, bytes.find("ugiok") != std::string::npos,
                         bytes.find(symbol) != std::string::npos});
    }
    std::ranges::stable_sort(found, std::greater{}, &Executable::speaks);
    return found;
}

/// The input is closed after a moment. That ends a game for people, and flushes a bot's output.
bool answers_ugi(const Program& program, Launcher& launcher, Duration timeout,
                 const std::stop_token& stop) {
    std::unique_ptr<Channel> channel;
    try {
        channel = launcher.launch(program);
    } catch (const InputError&) {
        return false;
    }
    channel->send("ugi\n");
    const Instant start = channel->now();
    std::string output;
    for (bool open = true, ended = false; !ended && output.size() < mebibyte;) {
        if (stop.stop_requested()) throw Stopped();
        const Duration waited = std::chrono::duration_cast<Duration>(channel->now() - start);
        if (waited > timeout) break;
        if (waited > 1s && std::exchange(open, false)) channel->close_input();
        const Arrival arrival = channel->receive(20ms);
        output += arrival.output;
        ended = arrival.ended;
        if (('\n' + output).find("\nugiok") != std::string::npos) return true;
    }
    return false;
}

WordList shortest_names(const Executables& some, const Executables& all) {
    WordList names;
    for (const Executable& each : some) {
        const bool is_unique = std::ranges::count(all, each.name(), &Executable::name) == 1;
        names.push_back(is_unique ? each.name() : each.path);
    }
    return names;
}

/// The author may have built it in another folder, or on Windows.
Executables named_ones(const Executables& all, const std::string& wrapper, std::string name) {
    if (name.ends_with(".exe")) name.resize(name.rfind('.'));
    for (const std::string& tail : {name, fs::path(name).filename().native()}) {
        Executables named = all;
        std::erase_if(named, [&](const Executable& each) {
            const std::string path = '/' + wrapper + each.path;
            return !path.ends_with('/' + tail) && !path.ends_with('/' + tail + ".exe");
        });
        const auto exact = std::ranges::find(named, tail, &Executable::path);
        if (exact != named.end()) return {*exact};
        if (!named.empty()) return named;
    }
    return {};
}

}  // namespace

ProgramChoice choose_program(const Built& built, const Unpacked& source, const BuildPlan& plan,
                             Launcher& launcher, Duration timeout, const std::stop_token& stop) {
    const Executables all = new_executables(built.folder, plan.entry);
    const auto stated = stated_entry(source.manifest);
    const bool some_failed = path_exists(built.folder + failure_mark);
    Executables bots = all;
    if (stated && plan.entry.empty()) {
        bots = named_ones(all, source.wrapper, *stated);
        if (bots.empty() && !all.empty() && !some_failed) {
            const WordList names = shortest_names(all, all);
            return {.problem = "the entry " + quote(*stated) +
                               " is neither a source file nor one of the programs, which are " +
                               list_files(names),
                    .fix = advice_to_name(names[0])};
        }
    } else if (some_failed || (stated && std::ranges::any_of(all, &Executable::has_entry))) {
        // A test may fail to build. But if the bot did, no sparring partner may take its place.
        std::erase_if(
            bots, [&](const Executable& each) { return plan.entry.empty() || !each.has_entry; });
    }
    if (bots.empty()) {
        return {.problem = some_failed ? "it does not build" : "its build makes no program",
                .fix = some_failed ? "" : "Make the default target link the bot."};
    }
    if (bots.size() == 1) {
        return {.program = bots[0].path, .is_guess = !plan.entry.empty() && !bots[0].has_entry};
    }

    const Executables made = bots;
    bots.resize(std::min(bots.size(), most_asked));
    std::erase_if(bots, [&](const Executable& each) {
        return !answers_ugi(built.program({absolute_path(each.path, built.folder)}), launcher,
                            timeout, stop);
    });
    if (bots.size() == 1) return {bots[0].path};
    if (bots.size() > 1) {
        const WordList names = shortest_names(bots, all);
        return {"", "the bot is not clear, as each of " + list_files(names) + " answers \"ugi\"",
                advice_to_name(names[0]), true};
    }
    // The check says why it does not answer.
    if (made[0].speaks && !made[1].speaks) return {made[0].path};
    const WordList names = shortest_names(made, all);
    return {.problem = "none of its programs answers \"ugi\": " + list_files(names),
            .fix = "To see why, check the one that is the bot. " + advice_to_name(names[0])};
}

}  // namespace sungka::arena
