/// The model's values as JSON text. Stored runs hold these forms, so a field's name and meaning
/// never change, and a new field needs a default. Decoding throws InputError.
#pragma once

#include <string>
#include <string_view>

#include "arena/model/records.hpp"

namespace sungka::arena {

struct ContestEntry;
struct Entrant;
struct PairJob;
struct OpeningSearch;
struct Plan;
struct SearchResult;

std::string encode_plan(const Plan& plan);
Plan decode_plan(std::string_view text);

/// The parts of a plan that a hosted contest stores as rows.
std::string encode_entrant(const Entrant& entrant);
Entrant decode_entrant(std::string_view text);
std::string encode_entry(const ContestEntry& entry);
ContestEntry decode_entry(std::string_view text);

/// The course of a game: its plies, forfeits, spare answers and worker.
std::string encode_course(const GameRecord& game);
void decode_course(std::string_view text, GameRecord& game);

/// The job that is sent to a worker, and its result. Of the label, only the number and the revision
/// are sent.
std::string encode_pair_job(const PairJob& pair_job);
PairJob decode_pair_job(std::string_view text);
std::string encode_pair(const PairRecord& pair);
PairRecord decode_pair(std::string_view text, const Rules& rules);

/// An opening search for a worker, and its result. The result's position is found by replaying its
/// moves. Decode only a text for which `is_about_search` is true.
bool is_about_search(std::string_view text);
std::string encode_search(const OpeningSearch& search);
OpeningSearch decode_search(std::string_view text);
std::string encode_search_result(const SearchResult& result);
SearchResult decode_search_result(std::string_view text, const Rules& rules);

}  // namespace sungka::arena
