#pragma once

#include "life/game/storage/game_json.hpp"
#include "life/game/storage/history_writer.hpp"

#include <map>
#include <variant>

namespace life {

/// Reads the lines of JSON that write_history writes. Its functions throw Error or Json::exception
/// for a damaged line, and the caller adds the file's name and the line number.
class HistoryReader {
public:
    HistoryReader(const NodeTableReader& nodes, const HistoryReading& reading)
        : nodes_(nodes), reading_(reading)
    {
    }

    /// Returns true when it needs no more lines.
    bool read_line(std::string_view line);
    SavedHistory finish();

private:
    /// An entry as it was read. finish() links the eras to each other once all entries are in.
    struct ReadEntry {
        TimelineEntry entry;
        Moment moment;
        Era era;
        /// Entries with the same number share an Era, except that each 0 has its own.
        Coord era_number;
        Coord previous_era;
    };

    template <class Part>
    const Part& part(const Json& number) const;
    void read_entry(const Json& saved);
    std::uint64_t renumbered(const Json& number);

    const NodeTableReader& nodes_;
    const HistoryReading& reading_;
    std::vector<std::variant<NoteLinePtr, Rule, World>> parts_{NoteLinePtr()};
    /// Keyed by their place in the timeline.
    std::map<Coord, ReadEntry> entries_;
    std::vector<GraphPoint> last_graph_;
    std::map<Coord, std::uint64_t> numbers_;
    std::size_t bytes_ = 0;
    std::optional<Coord> present_;
    SavedHistory saved_;
};

} // namespace life
