// A saved game of version 3 is text: its heading, a node table, and one line of JSON whose patterns
// name nodes of the table. The JSON comes last, so a file that was cut short cannot pass as whole.
// Version 1 differs only in how it writes the settings. Version 2 holds the undo history too; see
// history_writer.hpp.

#include "life/game/storage/saved_game.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/text/gzip.hpp"
#include "life/game/storage/game_json.hpp"
#include "life/game/storage/history_reader.hpp"
#include "life/rule/parser.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/system/folders.hpp"

#include <utility>

namespace life {
namespace {

constexpr std::string_view game_heading = "#life game 3";
constexpr std::string_view first_game_heading = "#life game 1";

Json encode_game(const SavedGame& game, NodeTableWriter& nodes)
{
    Json saved = encode_view(game.view, game.settings);
    std::vector<std::string_view> rule_files;
    const auto encode_board = [&](const World& world) {
        Json board = encode_world(world, nodes);
        board["rule"] = world.rule.name();
        if (const std::string_view text = world.rule.cells().definition(); !text.empty()) {
            if (std::ranges::count(rule_files, text) == 0) {
                rule_files.push_back(text);
                saved["rule_files"].push_back(text);
            }
            board["rule_file"] = std::ranges::find(rule_files, text) - rule_files.begin();
        }
        return board;
    };
    const Era& era = *game.moment.era;
    const Notes notes = era.notes.whole();
    saved.update({{"world", encode_board(game.moment.world)},
                  {"first", encode_board(era.first)},
                  {"start", encode_board(era.start)},
                  {"records", encode_records(game.moment.records, encode_board)},
                  {"records_diverge", game.moment.records_diverge},
                  {"name", notes.name},
                  {"author", notes.author},
                  {"comments", notes.comments}});
    return saved;
}

void produce_game(const SavedGame& game, const ByteSink& sink, const Budget& budget)
{
    NodeTableWriter nodes(budget);
    const std::string description = json_line(encode_game(game, nodes));
    sink(std::string(game_heading) + '\n');
    nodes.write(sink);
    sink(description);
}

SavedHistory decode_game(const Json& saved, const NodeTableReader& nodes,
                         const HistoryReading& reading)
{
    const Json files = saved.value("rule_files", Json::array());
    if (files.size() > Records::top_size + 3) {
        throw Error("there are more rule files than boards");
    }
    std::vector<Rule> file_rules;
    for (const Json& text : files) {
        file_rules.push_back(read_rule_file(text.get<std::string>()));
    }
    const auto decode_board = [&](const Json& board) {
        const std::string name = board.at("rule");
        if (!board.contains("rule_file")) {
            return decode_world(board, parse_rule(name), nodes);
        }
        const Coord file = decode_number(board.at("rule_file"), 0, std::ssize(file_rules) - 1);
        return decode_world(board, parse_known_rule(name, file_rules[file]), nodes);
    };
    const Era era{
        .first = decode_board(saved.at("first")),
        .start = decode_board(saved.at("start")),
        .notes = BoardNotes::from({saved.at("name"), saved.at("author"), saved.at("comments")}),
        .edit = reading.first_number,
        .board = reading.first_number,
        .hand_made = reading.hand_made};
    const Moment moment{std::make_shared<const Era>(era), decode_board(saved.at("world")),
                        decode_records(saved.at("records"), decode_board),
                        saved.at("records_diverge")};
    SavedHistory history{{}, decode_view(saved), decode_settings(saved)};
    history.timeline.entries.push_back(
        {std::make_shared<const Moment>(moment), "", reading.hand_made});
    return history;
}

/// Skips any byte-order mark and white space at the start.
std::string_view from_signature(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of("\xef\xbb\xbf \t\r\n"), text.size()));
}

/// Counts the lines in `line_number`, so that the caller can say where a fault lies.
SavedHistory parse_game(std::string_view text, const HistoryReading& reading,
                        std::size_t& line_number)
{
    NodeTableReader nodes(reading.memory_limit);
    std::optional<HistoryReader> history;
    for (std::string_view line :
         split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
        ++line_number;
        reading.budget.check();
        line = trimmed(from_signature(line));
        if (line == history_heading) {
            history.emplace(nodes, reading);
        } else if (line.starts_with(game_signature)) {
            if (line != game_heading && line != first_game_heading) {
                throw Error("it is of version " + std::string(line.substr(game_signature.size())) +
                            ", which needs a newer life");
            }
        } else if (line.starts_with('{')) {
            if (!history) {
                return decode_game(Json::parse(line.begin(), text.end()), nodes, reading);
            }
            if (history->read_line(line)) {
                return history->finish();
            }
        } else if (!line.empty()) {
            nodes.read_line(line);
        }
    }
    throw Error("it is cut short");
}

} // namespace

bool is_game_name(std::string_view path)
{
    const std::string name = lower_case(path);
    return name.ends_with(".game") || name.ends_with(".game.gz");
}

void write_game(const std::string& path, const SavedGame& game, const Budget& budget)
{
    write_game_text(
        path, [&](const ByteSink& sink) { produce_game(game, sink, budget); }, budget);
}

std::string game_text(const SavedGame& game)
{
    std::string text;
    produce_game(game, [&](std::string_view lines) { text += lines; }, {});
    return text;
}

SavedGame game_from_text(std::string_view text)
{
    std::size_t line = 0;
    const SavedHistory saved = parse_game(text, {}, line);
    return {saved.timeline.now(), saved.view, saved.settings};
}

void write_game_text(const std::string& path, const std::function<void(const ByteSink&)>& produce,
                     const Budget& budget)
{
    const bool packed = lower_case(path).ends_with(".gz");
    const auto produce_pieces = [&](const ByteSink& file) {
        // The text is twice the size of the board, so it is never held whole. Pieces that are
        // gzipped separately still form one valid gzip file.
        constexpr std::size_t piece_size = 1 << 20;
        std::string text;
        const auto flush = [&] {
            file(packed ? gzip(text, 1) : text);
            text.clear();
        };
        produce([&](std::string_view lines) {
            if (text.size() >= piece_size) {
                flush();
            }
            text += lines;
        });
        flush();
    };
    write_file_in_pieces(path, produce_pieces, budget);
}

std::optional<SavedHistory> read_history(const std::string& path, const HistoryReading& reading)
{
    // Only the first bytes are looked at. A pipe is left unread for the pattern reader.
    std::string text = read_file_start(path, 1 << 16);
    text = from_signature(is_gzip(text) ? gunzip_start(text, 64) : text.substr(0, 64));
    if (!text.starts_with(game_signature)) {
        return std::nullopt;
    }
    const std::size_t limit = reading.memory_limit;
    // The present comes early in a history, so the start of an oversized file may be enough.
    const bool in_part = reading.only_present && text.starts_with(history_heading) &&
                         std::cmp_greater(stamp_of(path).value_or(FileStamp{}).size, limit);
    text = in_part ? read_file_start(path, limit / 2) : read_file(path, limit, reading.budget);
    if (is_gzip(text)) {
        text = gunzip(text, limit, path, reading.budget);
    }
    std::size_t line = 0;
    std::string cause;
    try {
        return parse_game(text, reading, line);
    } catch (const Json::exception&) {
        cause = "its description is damaged or cut short";
    } catch (const Error& error) {
        cause = error.what();
    }
    throw in_part ? memory_error("the saved game", limit)
                  : Error("cannot open this saved game: " + cause, {path, line});
}

std::optional<SavedGame> read_game(const std::string& path, std::size_t memory_limit,
                                   const Budget& budget)
{
    const auto saved = read_history(path, {memory_limit, budget, true});
    return saved ? std::optional(SavedGame{saved->timeline.now(), saved->view, saved->settings})
                 : std::nullopt;
}

} // namespace life
