#include "arena/player/player.hpp"

#include <algorithm>
#include <cassert>

#include "arena/base/errors.hpp"
#include "arena/base/machine.hpp"
#include "arena/player/move_info.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t most_listed_options = 4096;
constexpr std::size_t most_complaints = 8;

std::string last_line_of(std::string_view text) {
    text = trim(text);
    return std::string(text.substr(text.rfind('\n') + 1));
}

std::int64_t within_range(const Option& option, std::int64_t seed) {
    const std::int64_t least = std::max<std::int64_t>(option.min, 1);
    if ((seed >= least && seed <= option.max) || option.max < least) return seed;
    return least + seed % (option.max - least + 1);
}

}  // namespace

Player::Player(Launcher& launcher, std::stop_token stop, Listener listener)
    : launcher_(launcher), stop_(std::move(stop)), listener_(std::move(listener)) {}

Player::~Player() {
    if (std::uncaught_exceptions() == 0) quit();
}

bool Player::holds(const Entrant& bot) const {
    // An option cannot be unset, so the names must match. Their values may differ.
    return conversation_ && bot.name == bot_.name && bot.program == bot_.program &&
           std::ranges::equal(bot.options, bot_.options, {}, &OptionSetting::name,
                              &OptionSetting::name);
}

std::optional<Fault> Player::prepare(const Entrant& bot, const Rules& rules,
                                     Duration ready_timeout) {
    ready_timeout_ = ready_timeout;
    complaints_.clear();
    if (!holds(bot) || rules != rules_) {
        quit();
        launcher_.check_unchanged(bot.program);
        auto fault = start(bot, rules);
        // Check again: an interpreter reads its script after the launch, and a half-written file
        // must not count as a crash.
        launcher_.check_unchanged(bot.program);
        return fault;
    }
    if (bot.options == bot_.options) return std::nullopt;
    const std::string lines = changed_options(bot);
    bot_.options = bot.options;
    return send_and_sync(lines);
}

std::optional<Fault> Player::start(const Entrant& bot, const Rules& rules) {
    try {
        std::optional<ScopedPin> pin;
        if (bot.pinned) pin.emplace(bot.cores);
        conversation_.emplace(launcher_.launch_bot(bot), stop_, listener_);
    } catch (const InputError& error) {
        return Fault{Termination::crash, std::string("did not start: ") + error.what()};
    }
    bot_ = {.name = bot.name, .program = bot.program};  // it has none of its options yet
    rules_ = rules;
    if (auto fault = shake_hands()) return fault;
    std::string lines;
    append_setoption(lines, {"Rules", rules.full_form()});
    lines += changed_options(bot);
    bot_ = bot;
    return send_and_sync(lines);
}

std::optional<Fault> Player::shake_hands() {
    listed_ = {};
    const auto hear = [this](std::string_view word, Words rest) {
        if (word == "option" && listed_.all().size() < most_listed_options) {
            if (auto option = parse_option(rest)) listed_.add(std::move(*option));
        }
        return word == "ugiok";
    };
    auto fault = reset_on_fault(conversation_->ask("ugi\n", "ugi", {ready_timeout_}, hear).fault);
    if (fault && fault->cause == Termination::time) fault->detail += ". Does it flush its output?";
    return fault;
}

std::string Player::changed_options(const Entrant& bot) const {
    std::string lines;
    for (const OptionSetting& setting : bot.options) {
        if (std::ranges::count(bot_.options, setting) > 0) continue;
        at_place("bot " + quote(bot.name), [&] {
            const Option& option = listed_.at(setting.name);
            if (option.type != Option::Type::button) {
                append_setoption(lines, {option.name, option.accept(setting.value)});
            } else if (!equal_ignoring_case(setting.value, "false")) {
                lines += "setoption name " + option.name + '\n';
            }
        });
    }
    return lines;
}

std::optional<Fault> Player::begin_game(int seed) {
    assert(conversation_);
    std::string lines;
    if (const Option* option = listed_.find("Seed")) {
        std::string value = std::to_string(within_range(*option, seed));
        for (const OptionSetting& users : bot_.options) {
            if (equal_ignoring_case(users.name, option->name)) value = users.value;
        }
        append_setoption(lines, {option->name, value});
    }
    return send_and_sync(lines + "uginewgame\n");
}

Answer Player::think(const Position& position, const Limits& limits, Allowance allowance) {
    assert(conversation_);
    Answer answer;
    answer.fault = clear_unasked();
    if (!answer.fault && distrusted_) {
        // An entry must not turn this question, which comes before each move, into free time.
        auto synced = sync("", {ready_timeout_, allowance.idle, allowance.idle});
        answer.fault = std::move(synced.fault);
        if (allowance.idle) {
            answer.idle = synced.time + synced.idle;
            *allowance.idle -= answer.idle;
        }
        if (!answer.fault) answer.fault = clear_unasked();
    }
    if (answer.fault) return answer;

    request_.clear();
    append_position(request_, position);
    append_go(request_, limits);
    MoveInfo info;
    const auto hear = [&](std::string_view word, Words rest) {
        if (word == "info") info.add(rest);
        if (word != "bestmove") return false;
        answer.move = rest.next();
        return true;
    };
    auto outcome = conversation_->ask(request_, "go", allowance, hear);
    answer.time = outcome.time;
    answer.idle += outcome.idle;
    answer.info = info.kept();
    // A bot that counts nodes per iteration or per thread may report a small count last.
    if (is_far_past_node_limit(info.most_nodes(), bot_.limits))
        answer.info.nodes = info.most_nodes();
    answer.fault = reset_on_fault(std::move(outcome.fault));
    return answer;
}

std::optional<Fault> Player::query(const std::string& lines, Duration timeout,
                                   const std::function<void(std::string_view, Words)>& hear) {
    assert(conversation_);
    if (auto fault = clear_unasked()) return fault;
    const auto until_ready = [&](std::string_view word, Words rest) {
        if (word != "readyok") hear(word, rest);
        return word == "readyok";
    };
    return reset_on_fault(
        conversation_->ask(lines + "isready\n", "isready", {timeout}, until_ready).fault);
}

Fault Player::dismiss(Termination cause, std::string detail, std::string_view text) {
    assert(conversation_);
    return *reset_on_fault(conversation_->fail(cause, std::move(detail), text));
}

void Player::quit() {
    // With no time to wait, `quit` would only get the bot killed halfway through a save.
    if (stop_.stop_requested()) conversation_.reset();
    QuittingBots quitting;
    quit(quitting);
    quitting.wait(stop_);
}

void Player::quit(QuittingBots& quitting) {
    if (conversation_) quitting.add(std::move(*conversation_), bot_);
    conversation_.reset();
}

std::optional<Fault> Player::send_and_sync(const std::string& lines) {
    if (auto fault = clear_unasked()) return fault;
    return sync(lines, {ready_timeout_}).fault;
}

Conversation::Outcome Player::sync(const std::string& lines, const Allowance& allowance) {
    const auto hear = [this](std::string_view word, Words rest) {
        return word == "readyok" || hear_unasked(word, rest);
    };
    auto outcome = conversation_->ask(lines + "isready\n", "isready", allowance, hear);
    outcome.fault = reset_on_fault(std::move(outcome.fault));
    return outcome;
}

std::optional<Fault> Player::clear_unasked() {
    return reset_on_fault(conversation_->clear(
        [this](std::string_view word, Words rest) { return hear_unasked(word, rest); }));
}

bool Player::hear_unasked(std::string_view word, Words rest) {
    if (word == "bestmove") spare_seen_ = distrusted_ = true;
    if (word == "info" && rest.next() == "string" && rest.next() == "error:" &&
        complaints_.size() < most_complaints) {
        complaints_.emplace_back(rest.rest());
    }
    return false;
}

std::optional<Fault> Player::reset_on_fault(std::optional<Fault> fault) {
    if (fault) conversation_.reset();
    return fault;
}

std::string describe_fault(std::string_view name, const Fault& fault) {
    std::string sentence = "bot " + quote(name) + ' ' + fault.detail;
    if (!sentence.ends_with('?')) sentence += '.';
    if (!fault.text.empty() && fault.cause != Termination::illegal) {
        sentence += " Its last output: " + quote(fault.text);
    }
    if (const std::string words = last_line_of(fault.error_output); !words.empty()) {
        sentence += " Its standard error ends: " + words.substr(0, 400);
    }
    return sentence;
}

}  // namespace sungka::arena
