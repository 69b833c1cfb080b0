/// Makes sources that work with their author's tools, on Windows or macOS, work with ours.
#pragma once

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// javac refuses a byte-order mark, a comment in a Windows code page, and a public class in a file
/// that a course system has renamed. Both functions change `contents`, `renamed` and `notes`.
void repair_java(Unpacked& unpacked);

/// Repairs encodings, line ends, extensions, and paths that are written as only Windows or macOS
/// would take them.
void repair_sources(Unpacked& unpacked);

}  // namespace sungka::arena
