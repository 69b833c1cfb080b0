/// Takes an upload's bytes as they come, and puts them safely on disk.
#pragma once

#include "arena/base/descriptor.hpp"
#include "arena/base/temporary_folder.hpp"
#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

inline constexpr std::size_t longest_filename = 200;

struct UploadRoom {
    std::int64_t bytes = 0;
    std::string refusal;  ///< for a larger upload
};

/// If it is destroyed before `finish`, nothing is left of it.
class IncomingUpload {
public:
    /// Throws Refusal for a file name that cannot be one.
    IncomingUpload(Hosting& hosting, int team, std::string sender, const std::string& filename);

    void add(std::string_view bytes);

    /// Call it when the last byte has come, at `received`. Returns the upload's id once it would
    /// survive a power cut. A repeat of the team's last upload gets that one's id, and needs no
    /// `room`.
    /// With no `room`, no limit applies.
    std::int64_t finish(Moment received, const std::optional<UploadRoom>& room = std::nullopt);

private:
    bool repeats(const Upload& last) const;

    Hosting& hosting_;
    Upload upload_;
    TemporaryFolder folder_;
    std::string path_;
    Descriptor file_;
};

/// The largest upload that the team may send now. Past its limit on storage, a team can still send
/// small on-time uploads, and there is always a time before its deadline for one more of any size.
UploadRoom room_for_upload(const TeamState& state, const Quota& quota, Moment now);

}  // namespace sungka::arena
