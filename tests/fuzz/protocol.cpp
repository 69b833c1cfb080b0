/// The text is lines of the protocol, given to both of its sides.
#include "protocol/bot_session.hpp"
#include "protocol/line_buffer.hpp"
#include "protocol/messages.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sungka;

namespace {

/// Feeds the text in small pieces, with a line limit that the fuzzer can reach.
class TextConsole : public Console {
public:
    explicit TextConsole(std::string_view text) : text_(text) {}

    std::optional<std::string_view> read_line(bool /*wait*/) override {
        while (true) {
            if (const auto line = lines_.next_line()) return line;
            if (input_ended()) return std::nullopt;
            lines_.add(text_.substr(0, 7));
            text_.remove_prefix(std::min<std::size_t>(7, text_.size()));
        }
    }
    bool input_ended() const override { return text_.empty(); }
    void write(std::string_view text) override { require(text.ends_with('\n')); }
    std::chrono::steady_clock::time_point now() override { return time_ += Milliseconds(1); }

private:
    std::string_view text_;
    LineBuffer lines_{200};
    std::chrono::steady_clock::time_point time_;
};

template <class Append, class Parse>
void require_stable(Words words, Append append, Parse parse) {
    std::string line;
    append(line, parse(words));
    Words written(line);
    written.next();
    std::string again;
    append(again, parse(written));
    require(again == line);
}

Move choose(const Position& position, Search& search) {
    if (const auto& budget = search.budget()) require(budget->aim.count() >= 0);
    search.visit();
    search.report({});
    return position.legal_moves()[0];
}

}  // namespace

void fuzz(std::string_view text) {
    TextConsole console(text);
    const Bot bot{"fuzzed", choose};
    BotSession(bot, console).run();

    for (const std::string_view line : split(text, '\n')) {
        Words words(line);
        words.next();
        require_stable(words, append_go, parse_go);
        require_stable(words, append_info, parse_info);
        if (const auto option = parse_option(words)) option->accept(option->value);
    }
}
