/// A starter as `sungka new` writes it, built as its README says.
#pragma once

#include "tests/support/arena.hpp"

namespace sungka::test {

class Starter : public Arena {
public:
    explicit Starter(const std::string& language) {
        expect(0, {"new", language, "."});
        if (language == "cpp") {
            execute({"g++", "-std=c++17", "-O1", "-o", "bot", "bot.cpp"});
            command = "./bot";
        } else if (language == "java") {
            compile_java({"Bot.java"});
            command = "java -cp classes Bot";
        } else {
            command = language == "python" ? python() + " bot.py" : "node bot.mjs";
        }
    }

    /// Requires success, and returns the output.
    std::string execute(const Command& words, const std::string& input = "") const {
        const Finished finished = Running(words, path(), input).wait();
        CAPTURE(words, finished.errors);
        REQUIRE(finished.status == 0);
        return finished.output;
    }

    /// Compiling also lints the Java starter. Java 11 is the oldest release that it supports.
    void compile_java(const Command& files) const {
        execute(Command{"javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror", "--release",
                        "11", "-sourcepath", ".", "-d", "classes"} +
                files);
    }

    std::string command;  ///< a BOT string
};

}  // namespace sungka::test
