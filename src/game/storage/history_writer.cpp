#include "life/game/storage/history_writer.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_json.hpp"

#include <algorithm>
#include <set>

namespace life {
namespace {

/// Writes entries one at a time, each with the nodes and parts that no earlier one had.
class EntryWriter {
public:
    EntryWriter(const Timeline& timeline, const ByteSink& sink, const Budget& budget)
        : timeline_(timeline), sink_(sink), budget_(budget), nodes_(budget)
    {
        for (const TimelineEntry& entry : timeline.entries) {
            eras_.emplace(entry.moment->era.get(), eras_.size() + 1);
        }
    }

    std::size_t bytes() const { return bytes_; }

    /// Writes `moment` as the entry at this place, unless bytes() would then be more than `most`.
    bool write(std::size_t place, const Moment& moment, std::size_t most)
    {
        budget_.check();
        // Thousands of small edits may share one board that is too large. To measure it only once,
        // skip entries with the same board, generation and rough population as one that failed.
        const std::tuple likeness{moment.era->board, moment.world.generation,
                                  moment.world.cells.live().population().bit_width()};
        if (bytes_ >= most || (place != timeline_.present && too_large_.contains(likeness))) {
            return false;
        }
        const std::size_t parts_before = parts_;
        nodes_.room = most - bytes_;
        lines_.clear();
        if (!encode_if_possible(place, moment) ||
            nodes_.unwritten_bytes() + lines_.size() > nodes_.room) {
            if (nodes_.unwritten_bytes() > nodes_.room) {
                too_large_.insert(likeness);
            }
            forget_parts_after(parts_before);
            return false;
        }
        bytes_ += nodes_.unwritten_bytes() + lines_.size();
        nodes_.write(sink_);
        sink_(lines_);
        last_graph_ = moment.records.graph;
        return true;
    }

private:
    /// Returns false if there is no memory for it.
    bool encode_if_possible(std::size_t place, const Moment& moment)
    {
        try {
            add_line("entry", encode_entry(place, moment));
            return true;
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    Json encode_entry(std::size_t place, const Moment& moment)
    {
        const TimelineEntry& entry = timeline_.entries[place];
        const Era& era = *moment.era;
        // Neighbouring entries have nearly the same graph.
        const auto& graph = moment.records.graph;
        const std::size_t same_points =
            std::ranges::mismatch(graph, last_graph_).in1 - graph.begin();
        const auto world = [&](const World& board) { return world_part(board); };
        const auto era_number = [&](const EraPtr& any) {
            return eras_.contains(any.get()) ? eras_.at(any.get()) : 0;
        };
        Json saved = encode_records(moment.records, world, same_points);
        saved["same_points"] = same_points;
        saved["diverge"] = moment.records_diverge;
        saved["place"] = place;
        saved["change"] = entry.change;
        saved["by_hand"] = entry.by_hand;
        saved["filed"] = entry.filed;
        saved["cost"] = {entry.cost.bytes, entry.cost.shares_cells, entry.cost.carried_on};
        saved["worlds"] = {world(moment.world), world(era.first), world(era.start)};
        saved["notes"] = {note_part(era.notes.name), note_part(era.notes.author),
                          note_part(era.notes.last_comment), era.notes.typed};
        saved["era"] = {era_number(moment.era), era_number(era.previous.lock()), era.edit,
                        era.board, era.hand_made};
        return saved;
    }

    void add_line(const char* key, Json value)
    {
        Json line;
        line[key] = std::move(value);
        lines_ += json_line(line);
    }

    std::size_t add_part(const char* key, Json value)
    {
        add_line(key, std::move(value));
        return ++parts_;
    }

    std::size_t note_part(const NoteLinePtr& last)
    {
        std::vector<const NoteLine*> unwritten;
        for (const NoteLine* line = last.get(); !notes_.contains(line);
             line = line->earlier.get()) {
            unwritten.push_back(line);
        }
        for (; !unwritten.empty() && lines_.size() <= nodes_.room; unwritten.pop_back()) {
            budget_.check();
            const NoteLine* line = unwritten.back();
            notes_[line] = add_part("note", {line->text, notes_.at(line->earlier.get())});
        }
        return unwritten.empty() ? notes_.at(last.get()) : 0;
    }

    std::size_t rule_part(const Rule& rule)
    {
        const std::pair key{&rule.cells(), rule.grid.suffix()};
        if (!rules_.contains(key)) {
            const std::string_view text = rule.cells().definition();
            if (!rule_files_.contains(text)) {
                rule_files_[text] = add_part("rule_file", text);
            }
            rules_[key] = add_part("rule", {rule.name(), rule_files_.at(text)});
        }
        return rules_.at(key);
    }

    std::size_t world_part(const World& world)
    {
        const std::size_t rule = rule_part(world.rule);
        const std::tuple key{world.hash(), world.generation, rule};
        if (const auto known = worlds_.find(key); known != worlds_.end()) {
            const World& twin = boards_[known->second];
            if (twin.mutation == world.mutation && same_state(twin, world)) {
                return known->second;
            }
        }
        Json saved = encode_world(world, nodes_);
        saved["rule"] = rule;
        const std::size_t number = add_part("world", std::move(saved));
        boards_[number] = world;
        return worlds_[key] = number;
    }

    void forget_parts_after(std::size_t last)
    {
        const auto is_later = [&](const auto& known) { return known.second > last; };
        std::erase_if(notes_, is_later);
        std::erase_if(rule_files_, is_later);
        std::erase_if(rules_, is_later);
        std::erase_if(worlds_, is_later);
        nodes_.discard();
        parts_ = last;
    }

    const Timeline& timeline_;
    const ByteSink& sink_;
    Budget budget_;
    std::size_t bytes_ = 0;
    std::unordered_map<const Era*, std::size_t> eras_;
    std::set<std::tuple<std::uint64_t, Count, unsigned>> too_large_;
    std::vector<GraphPoint> last_graph_;

    NodeTableWriter nodes_;
    /// The lines of JSON for the entry that is being encoded.
    std::string lines_;
    std::size_t parts_ = 0;
    // The part number of each note, rule file, rule and world that has been encoded.
    std::unordered_map<const NoteLine*, std::size_t> notes_{{nullptr, 0}};
    std::map<std::string_view, std::size_t> rule_files_{{"", 0}};
    std::map<std::pair<const CellRule*, std::string>, std::size_t> rules_;
    std::map<std::tuple<std::uint64_t, Count, std::size_t>, std::size_t> worlds_;
    /// The world behind each part number in `worlds_`, since two worlds may have the same hash.
    std::unordered_map<std::size_t, World> boards_;
};

/// Drops the boards of the population records. The game can replay them when they are asked for.
Moment without_fullest_boards(Moment moment)
{
    for (FullBoard& full : moment.records.top) {
        full.board.reset();
    }
    return moment;
}

/// The board as `reset` would leave it, with these notes.
Moment start_of_run(const Moment& moment, const BoardNotes& notes)
{
    Era era = *moment.era;
    era.first = era.start;
    era.notes = notes;
    era.previous.reset();
    return Moment::first_of(std::move(era));
}

/// Shares out the room of a file among the entries of a timeline.
class HistoryWriter {
public:
    HistoryWriter(const SavedHistory& saved, const ByteSink& sink, const Budget& budget)
        : timeline_(saved.timeline), sink_(sink), entries_(timeline_, sink, budget),
          view_(encode_view(saved.view, saved.settings)), written_(timeline_.entries.size())
    {
    }

    bool write(const HistoryRoom& room)
    {
        // Set room aside for the heading, the "present" line and the "end" line.
        const std::size_t overhead = json_line(view_).size() + 100;
        const std::size_t limit = std::min(room.file, room.unless_drawn);
        const std::size_t for_drawings = std::max(room.file, overhead) - overhead;
        const std::size_t for_any = std::max(limit, overhead) - overhead;
        const TimelineEntry& present = timeline_.entries[timeline_.present];
        const bool present_is_first = present.by_hand && !present.filed;

        sink_(std::string(history_heading) + '\n');
        undo_room_ = room.undo;
        bool whole = present_is_first && write_present(for_drawings);
        write_drawings(false, for_drawings);
        whole = present_is_first ? whole : write_present(for_any);
        const bool has_present = write_present_line();
        undo_room_ = std::min(undo_room_, room.undo_unless_drawn);
        write_drawings(true, for_any);
        write_others(for_any);
        if (!has_present && !write_present_line()) {
            throw Error("the board does not fit in " + size_text(limit));
        }
        sink_(json_line({{"end", true}}));
        return whole;
    }

private:
    // In these, `most` is the size that the file may grow to.

    bool write_present(std::size_t most)
    {
        const std::size_t place = timeline_.present;
        const bool whole = entries_.write(place, timeline_.now(), most) ||
                           entries_.write(place, without_fullest_boards(timeline_.now()), most);
        written_[place] = whole || write_start_of_run(place, most);
        return whole;
    }

    bool write_start_of_run(std::size_t place, std::size_t most)
    {
        const Moment& moment = *timeline_.entries[place].moment;
        return entries_.write(place, start_of_run(moment, moment.era->notes), most) ||
               entries_.write(place, start_of_run(moment, {}), most);
    }

    void write_for_undo(std::size_t place, std::size_t most)
    {
        const TimelineEntry& entry = timeline_.entries[place];
        const std::size_t before = entries_.bytes();
        most = before + std::min(std::max(most, before) - before, undo_room_);
        written_[place] = entries_.write(place, *entry.moment, most) ||
                          (entry.is_drawing() && write_start_of_run(place, most));
        undo_room_ -= entries_.bytes() - before;
    }

    void write_drawings(bool filed, std::size_t most)
    {
        for (const std::size_t place : timeline_.drawings_by_worth()) {
            if (place != timeline_.present && timeline_.entries[place].filed == filed) {
                write_for_undo(place, most);
            }
        }
    }

    void write_others(std::size_t most)
    {
        // Encoding an entry only to find it too large takes time, so stop after a few of those.
        int misses_left = 32;
        for (const std::size_t place : timeline_.nearest_first()) {
            if (place != timeline_.present && !timeline_.entries[place].is_drawing() &&
                misses_left > 0) {
                write_for_undo(place, most);
                misses_left -= written_[place] ? 0 : 1;
            }
        }
    }

    /// Writes the "present" line. It points to the present entry or, if that was left out, to the
    /// nearest written one. Returns false if no entry has been written.
    bool write_present_line()
    {
        for (const std::size_t place : timeline_.nearest_first()) {
            if (written_[place]) {
                view_["place"] = place;
                sink_(json_line({{"present", view_}}));
                return true;
            }
        }
        return false;
    }

    const Timeline& timeline_;
    const ByteSink& sink_;
    EntryWriter entries_;
    Json view_;
    std::vector<bool> written_;
    std::size_t undo_room_ = 0;
};

} // namespace

bool write_history(const SavedHistory& saved, const HistoryRoom& room, const ByteSink& sink,
                   const Budget& budget)
{
    return HistoryWriter(saved, sink, budget).write(room);
}

} // namespace life
