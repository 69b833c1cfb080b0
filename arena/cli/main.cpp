/// Picks the command, owns the signals, and turns whatever is thrown into an exit status.
#include <csignal>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/signals.hpp"
#include "arena/cli/terminal.hpp"

namespace sungka::arena {
namespace {

std::vector<Command> all_commands() {
    return {
        match_command(),       //
        sprt_command(),        //
        tournament_command(),  //
        tune_command(),        //
        contest_command(),     //
        serve_command(),       //
        resume_command(),      //

        ratings_command(),  //
        report_command(),   //
        show_command(),     //
        export_command(),   //
        verify_command(),   //
        files_command(),    //

        play_command(),     //
        new_command(),      //
        check_command(),    //
        analyze_command(),  //
        suite_command(),    //
        rerun_command(),    //
        ask_command(),      //

        book_command(),      //
        position_command(),  //
        perft_command(),     //
        worker_command(),    //
        doctor_command(),    //
    };
}

std::string overview() {
    std::string text =
        "Usage: sungka COMMAND [arguments]\n\n"
        "Plays Sungka bots against each other and rates them.\n\nCommands:\n";
    for (const Command& command : all_commands()) {
        text += fmt::format("  {:<12}{}\n", command.name, command.summary);
    }
    return text +
           "\n\"sungka COMMAND --help\" tells more, and \"sungka --version\" gives the version.\n"
           "\nExample:\n  sungka match minimax greedy --pairs 20 --depth 6\n";
}

int dispatch(std::vector<std::string> arguments,
             const std::function<std::stop_token()>& stop_token) {
    if (arguments.empty()) throw InputError("no command is given. See: sungka --help");
    if (arguments[0] == "help" && arguments.size() > 1) arguments = {arguments[1], "--help"};
    if (arguments[0] == "-help" || arguments[0] == "-version") arguments[0].insert(0, "-");
    const std::string& name = arguments[0];
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        print(name == "--version" ? "sungka " SUNGKA_VERSION "\n" : overview());
        return exit_status::done;
    }
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) {
        if (command.name == name)
            return run_command(command, {arguments.begin() + 1, arguments.end()}, stop_token);
        names.push_back(command.name);
    }
    if (name == "-engine" || name == "-each" || name == "-quick") {
        throw InputError(
            "sungka takes a command first, and then each bot with its settings, as in: sungka "
            "match ./new option.Hash=64 ./old --tc 10+0.1");
    }
    throw InputError("unknown command " + quote(name) + suggestion(name, names) +
                     ". See: sungka --help");
}

}  // namespace
}  // namespace sungka::arena

int main(int argc, char** argv) {
    using namespace sungka::arena;
    start_logging();
    std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit then acts like a full disk
    std::signal(SIGPIPE, SIG_IGN);  // a bot may close its input
    std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, exit statuses would be lost
    std::optional<StopSignals> signals;
    const auto stop_token = [&] { return (signals ? *signals : signals.emplace()).token(); };
    try {
        const int status = dispatch({argv + 1, argv + argc}, stop_token);
        flush_output();
        return status;
    } catch (const Stopped&) {
        return signals.value().exit_status();
    } catch (const OutputClosed&) {
        // Like other programs, exit by SIGPIPE with no message.
        std::signal(SIGPIPE, SIG_DFL);
        std::raise(SIGPIPE);
        return 128 + SIGPIPE;
    } catch (const sungka::InputError& error) {
        log::error(error.what());
        return exit_status::bad_input;
    } catch (const std::exception& error) {
        log::error(error.what());
        return exit_status::machine_failed;
    }
}
