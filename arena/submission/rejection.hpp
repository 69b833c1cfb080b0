/// A reason to reject a submission, with the advice that follows from it.
#pragma once

#include <string>

#include <sungka/error.hpp>

namespace sungka::arena {

class Rejection : public InputError {
public:
    Rejection(const std::string& reason, std::string fix)
        : InputError(reason), fix_(std::move(fix)) {}

    /// The advice for any error from reading a submission.
    static std::string fix_for(const InputError& error) {
        const auto* rejection = dynamic_cast<const Rejection*>(&error);
        return rejection != nullptr
                   ? rejection->fix_
                   : "Hand in the bot's sources as one file, a folder, or a zip or tar archive.";
    }

private:
    std::string fix_;
};

}  // namespace sungka::arena
