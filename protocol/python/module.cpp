/// `pysungka._sdk`: the SDK's loop, for `pysungka.run_bot`. Python does the reading and writing, so
/// that its threads and signal handlers run while the bot waits.
#include <memory>
#include <thread>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "protocol/bot_session.hpp"
#include "protocol/line_buffer.hpp"

namespace sungka::python {
namespace {

namespace py = pybind11;
using namespace py::literals;

class PythonConsole : public Console {
public:
    /// `read(wait)` gives some bytes, no bytes at the end, or None if none are there yet.
    PythonConsole(py::function read, py::function write)
        : read_(std::move(read)), write_(std::move(write)) {}

    std::optional<std::string_view> read_line(bool wait) override {
        while (true) {
            if (lines_.take_overflow()) throw InputError("a line is longer than 1 MiB");
            if (const auto line = lines_.next_line()) return line;
            if (ended_) return std::nullopt;
            const auto bytes = read_(wait).cast<std::optional<std::string>>();
            if (!bytes) return std::nullopt;
            ended_ = bytes->empty();
            lines_.add(ended_ ? "\n" : *bytes);
        }
    }

    bool input_ended() const override { return ended_; }
    void write(std::string_view text) override { write_(py::bytes(text.data(), text.size())); }

    std::chrono::steady_clock::time_point now() override {
        return std::chrono::steady_clock::now();
    }

private:
    py::function read_;
    py::function write_;
    LineBuffer lines_{1 << 20};
    bool ended_ = false;
};

/// Lends a search to Python, which may keep the functions past the move or give them to a thread.
class SearchLoan {
public:
    explicit SearchLoan(Search& search) : lent_(std::make_shared<Lent>(Lent{&search})) {}
    SearchLoan(const SearchLoan&) = delete;
    ~SearchLoan() { lent_->search = nullptr; }

    py::dict functions() const {
        const auto should_stop = [lent = lent_] {
            Search& search = lent->borrow();
            search.add_nodes(1);
            return search.should_stop();
        };
        const auto may_start_depth = [lent = lent_](int depth) {
            return lent->borrow().may_start_depth(depth);
        };
        const auto report = [lent = lent_](std::optional<int> depth, std::optional<int> score) {
            lent->borrow().report({.depth = depth, .score = score});
        };
        return py::dict("_should_stop"_a = py::cpp_function(should_stop),
                        "_may_start_depth"_a = py::cpp_function(may_start_depth),
                        "_report"_a = py::cpp_function(report));
    }

private:
    struct Lent {
        Search* search;
        std::thread::id thread = std::this_thread::get_id();

        Search& borrow() const {
            if (search == nullptr || thread != std::this_thread::get_id()) {
                throw std::runtime_error("limits work only during their move, and on its thread");
            }
            return *search;
        }
    };

    std::shared_ptr<Lent> lent_;
};

template <class Duration>
std::optional<double> in_seconds(const std::optional<Duration>& time) {
    if (!time) return std::nullopt;
    return std::chrono::duration<double>(*time).count();
}

/// The fields of `pysungka.Limits`.
py::dict limits_of(const Position& position, Search& search, const SearchLoan& loan) {
    const Limits& limits = search.limits();
    const int own = index_of(position.mover());
    const auto budget = search.budget() ? std::optional(search.budget()->most) : std::nullopt;
    const std::uint64_t seed = search.random().next() >> 32;  // `numpy.random.seed` takes 32 bits
    return py::dict("seconds"_a = in_seconds(budget), "clock"_a = in_seconds(limits.time[own]),
                    "opponent_clock"_a = in_seconds(limits.time[1 - own]),
                    "increment"_a = in_seconds(std::optional(limits.increment[own])),
                    "moves_to_go"_a = limits.moves_to_go,
                    "move_time"_a = in_seconds(limits.move_time), "nodes"_a = limits.nodes,
                    "depth"_a = limits.depth, "infinite"_a = limits.infinite, "seed"_a = seed,
                    **loan.functions());
}

void serve(const std::string& name, const std::string& author, const py::function& choose,
           const py::function& read, const py::function& write) {
    const auto ask_python = [&](const Position& position, Search& search) {
        const SearchLoan loan(search);
        const py::dict limits = limits_of(position, search, loan);
        return choose(position.rules().full_form(), position.fen(), limits).cast<Move>();
    };
    const Bot bot{.name = name, .choose = ask_python, .author = author};
    PythonConsole console(read, write);
    BotSession(bot, console).run();
}

}  // namespace
}  // namespace sungka::python

PYBIND11_MODULE(_sdk, module) {
    module.doc() = "The SDK's protocol loop behind run_bot. Not for direct use.";
    module.def("serve", sungka::python::serve);
}
