#include "protocol/bot_session.hpp"

#include <cassert>
#include <random>
#include <utility>

#include <sungka/game.hpp>

#include "protocol/messages.hpp"

namespace sungka {
namespace {

constexpr Milliseconds listening_interval{1};

/// How long a search may continue after the end of input. It lets `echo "go depth 9" | bot` finish,
/// but a bot whose client has died still exits.
constexpr Milliseconds search_after_end_of_input{1000};

}  // namespace

BotSession::BotSession(const Bot& bot, Console& console) : bot_(bot), console_(console) {
    options.add(Option::string("Rules", "jaques"));
    options.add(Option::spin("Seed", 0, 0, INT32_MAX));
    for (const Option& option : bot.options) options.add(option);
    reseed();
}

void BotSession::run() {
    while (!quitting_) {
        try {
            if (!deferred_.empty()) {
                const std::string line = std::move(deferred_.front());
                deferred_.pop_front();
                obey(line);
            } else if (const auto line = console_.read_line(true)) {
                obey(*line);
            } else {
                quitting_ = true;
            }
        } catch (const InputError& error) {
            report_error(error);
        }
        flush();
    }
}

void BotSession::obey(std::string_view line) {
    Words words(line);
    const std::string_view command = words.next();
    if (command == "position") {
        set_position(words);
    } else if (command == "go") {
        go(parse_go(words));
    } else if (command == "isready") {
        prepare();
        output_ += "readyok\n";
    } else if (command == "uginewgame") {
        reseed();
        if (bot_.new_game) bot_.new_game();
    } else if (command == "setoption") {
        set_option(words);
    } else if (command == "query") {
        const std::string_view query = words.next();
        query == "after" ? answer_after(words) : answer_query(query);
    } else if (command == "ugi") {
        introduce();
    } else if (command == "quit") {
        quitting_ = true;
    }
}

void BotSession::introduce() {
    output_ += "id name " + bot_.name + "\nid author " + bot_.author + '\n';
    for (const Option& option : options.all()) append_option(output_, option);
    output_ += "ugiok\n";
}

void BotSession::set_option(Words words) {
    const OptionSetting setting = parse_setoption(words);
    Option option = options.at(setting.name);
    option.value = option.accept(setting.value);
    const Rules rules = option.name == "Rules" ? Rules::parse(option.value) : rules_;
    if (bot_.on_option) bot_.on_option(option);

    options.add(option);
    if (rules != rules_) position_.reset();
    rules_ = rules;
    if (option.name == "Seed") {
        reseed();
    } else {
        prepared_ = false;
    }
}

void BotSession::set_position(Words words) {
    position_.reset();
    const std::string_view kind = words.next();
    if (kind != "fen" && kind != "startpos") {
        throw InputError("position needs startpos or fen, not " + quote(kind));
    }
    Words fields(words.until("moves"));
    const std::string_view text = fields.rest();
    for (int field = 0; field < 5; ++field) fields.next();
    const std::string_view fen = text.substr(0, text.size() - fields.rest().size());

    Game game(kind == "fen" ? Position::parse(rules_, fen) : Position(rules_));
    game.play_all(words.rest());
    position_ = game.position();
}

void BotSession::answer_query(std::string_view query) {
    const bool in_play = position_ && !position_->over();
    std::string_view response;
    if (query == "p1turn") {
        response = in_play && position_->mover() == Side::south ? "true" : "false";
    } else if (query == "gameover") {
        response = in_play ? "false" : "true";
    } else if (query != "result") {
        return;
    } else if (in_play || !position_) {
        response = "none";
    } else {
        const int margin = position_->margin();
        response = margin > 0 ? "p1win" : margin < 0 ? "p2win" : "draw";
    }
    ((output_ += "response ") += response) += '\n';
}

void BotSession::answer_after(Words moves) {
    if (!position_) throw InputError("query after needs a valid position");
    const bool is_race = position_->phase() == Phase::open;
    Game game(*position_);
    for (int count = is_race ? 2 : 1; count > 0; --count) {
        const std::string_view move = moves.next();
        if (move.empty()) {
            throw InputError(is_race ? "query after needs both choices in phase open"
                                     : "query after needs a move");
        }
        game.play(static_cast<Move>(whole_number("a move", move, 1, rules_.holes)));
    }
    output_ += "response " + game.position().fen() + '\n';
}

void BotSession::go(const Limits& limits) {
    if (!position_ || position_->over()) {
        output_ += "bestmove none\n";
        return;
    }
    const Move move = choose(limits);
    // Under `go infinite` the answer waits for `stop`, even if the search has run out of work.
    while (limits.infinite && !stop_heard_) {
        flush();
        if (!listen(true)) break;
    }
    output_ += "bestmove ";
    append_number(output_, move);
    output_ += '\n';
}

Move BotSession::choose(const Limits& limits) {
    assert(position_ && !position_->over());
    Search search(*position_, limits, *this);
    stop_heard_ = false;
    endless_ = !search.budget() && !limits.nodes && !limits.depth;
    next_listen_ = now() + listening_interval;
    input_ended_at_.reset();
    prepare();
    try {
        return bot_.choose(*position_, search);
    } catch (const InputError& error) {
        // Exit with the error: otherwise the client would wait for a move that never comes.
        throw std::logic_error(std::string("the search failed: ") + error.what());
    }
}

void BotSession::prepare() {
    if (std::exchange(prepared_, true) || !bot_.prepare) return;
    try {
        bot_.prepare(rules_, options);
    } catch (const InputError& error) {
        report_error(error);
    }
}

void BotSession::reseed() {
    const std::int64_t seed = options.number("Seed");
    random = Random(seed != 0 ? seed : std::random_device()());
}

bool BotSession::another_go_waits() const {
    return !deferred_.empty() && Words(deferred_.back()).next() == "go";
}

/// Reads one line during a search. Returns false if there is none, or if another `go` is queued,
/// because the lines after it belong to that search.
bool BotSession::listen(bool wait) {
    if (another_go_waits()) return false;
    try {
        const auto line = console_.read_line(wait);
        if (!line) return false;
        const std::string_view command = Words(*line).next();
        if (command == "isready") {
            output_ += "readyok\n";
        } else if (command != "stop") {
            deferred_.emplace_back(*line);
        }
        stop_heard_ = command == "stop" || command == "quit";
    } catch (const InputError& error) {
        report_error(error);
    }
    return true;
}

bool BotSession::wants_stop() {
    const Instant time = now();
    if (stop_heard_ || time < next_listen_) return stop_heard_;
    next_listen_ = time + listening_interval;
    while (!stop_heard_ && listen(false)) {
    }
    flush();
    if (console_.input_ended() && !input_ended_at_) input_ended_at_ = time;
    if (endless_ && (another_go_waits() || input_ended_at_)) return true;
    return stop_heard_ || (input_ended_at_ && time - *input_ended_at_ >= search_after_end_of_input);
}

void BotSession::show(const Info& info) {
    append_info(output_, info);
    if (now() >= next_listen_) flush();
}

void BotSession::report_error(const InputError& error) {
    output_ += std::string("info string error: ") + error.what() + '\n';
}

void BotSession::flush() {
    if (output_.empty()) return;
    console_.write(output_);
    output_.clear();
}

}  // namespace sungka
