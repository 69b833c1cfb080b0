/// A hosted contest's folder of submissions, which becomes its first uploads.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

/// Enters each submission as an on-time upload, unless an earlier start has.
void enter_submissions(Hosting& hosting);

}  // namespace sungka::arena
