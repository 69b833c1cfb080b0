/// The commands, each in the file of its name.
#pragma once

#include "arena/cli/command.hpp"

namespace sungka::arena {

Command match_command();
Command sprt_command();
Command tournament_command();
Command tune_command();
Command contest_command();
Command serve_command();
Command resume_command();

Command report_command();
Command show_command();
Command ratings_command();
Command export_command();
Command verify_command();
Command files_command();
Command worker_command();

Command play_command();
Command new_command();
Command check_command();
Command analyze_command();
Command suite_command();
Command rerun_command();
Command ask_command();

Command book_command();
Command position_command();
Command perft_command();
Command doctor_command();

}  // namespace sungka::arena
