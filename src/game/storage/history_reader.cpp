#include "life/game/storage/history_reader.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/rule/parser.hpp"
#include "life/rule/table/rule_file.hpp"

namespace life {

template <class Part>
const Part& HistoryReader::part(const Json& number) const
{
    const Part* found =
        std::get_if<Part>(&parts_[decode_number(number, 0, std::ssize(parts_) - 1)]);
    if (found == nullptr) {
        throw Error("part " + number.dump() + " is of the wrong kind");
    }
    return *found;
}

bool HistoryReader::read_line(std::string_view line)
{
    const Json whole = Json::parse(line);
    const std::string key = whole.size() == 1 ? whole.begin().key() : "";
    const Json& saved = whole.at(key);
    if (key == "note") {
        parts_.emplace_back(std::make_shared<const NoteLine>(saved.at(0).get<std::string>(),
                                                             part<NoteLinePtr>(saved.at(1))));
    } else if (key == "rule_file") {
        parts_.emplace_back(read_rule_file(saved.get<std::string>()));
    } else if (key == "rule") {
        const std::string name = saved.at(0);
        parts_.emplace_back(saved.at(1) == 0 ? parse_rule(name)
                                             : parse_known_rule(name, part<Rule>(saved.at(1))));
    } else if (key == "world") {
        parts_.emplace_back(decode_world(saved, part<Rule>(saved.at("rule")), nodes_));
    } else if (key == "entry") {
        read_entry(saved);
    } else if (key == "present") {
        present_ = decode_number(saved.at("place"), 0, max_coord);
        saved_.view = decode_view(saved);
        saved_.settings = decode_settings(saved);
        return reading_.only_present;
    } else if (key != "end") {
        throw Error("expected a part of a history, found '" + key.substr(0, 40) + "'");
    }
    return key == "end";
}

void HistoryReader::read_entry(const Json& saved)
{
    const auto world = [&](const Json& number) { return part<World>(number); };
    Records records = decode_records(saved, world);
    last_graph_.resize(decode_number(saved.at("same_points"), 0, std::ssize(last_graph_)));
    last_graph_.insert(last_graph_.end(), records.graph.begin(), records.graph.end());
    bytes_ += sizeof(ReadEntry) + last_graph_.size() * sizeof(GraphPoint);
    if (bytes_ > reading_.memory_limit) {
        throw memory_error("its history", reading_.memory_limit);
    }
    records.graph = last_graph_;

    // g++ 12 frees members twice if nested braces throw, so these are set one at a time.
    ReadEntry read{};
    const Json& cost = saved.at("cost");
    read.entry.change = printable(saved.at("change").get<std::string>().substr(0, 100));
    read.entry.by_hand = saved.at("by_hand");
    read.entry.filed = saved.at("filed");
    read.entry.cost = {static_cast<std::size_t>(decode_number(cost.at(0), 0, Coord{1} << 40)),
                       cost.at(1), cost.at(2)};

    const Json& worlds = saved.at("worlds");
    read.moment.world = world(worlds.at(0));
    read.moment.records = std::move(records);
    read.moment.records_diverge = saved.at("diverge");
    read.era.first = world(worlds.at(1));
    read.era.start = world(worlds.at(2));

    const Json& notes = saved.at("notes");
    read.era.notes.name = part<NoteLinePtr>(notes.at(0));
    read.era.notes.author = part<NoteLinePtr>(notes.at(1));
    read.era.notes.last_comment = part<NoteLinePtr>(notes.at(2));
    read.era.notes.typed = notes.at(3);

    const Json& era = saved.at("era");
    read.era_number = decode_number(era.at(0), 0, max_coord);
    read.previous_era = decode_number(era.at(1), 0, max_coord);
    read.era.edit = renumbered(era.at(2));
    read.era.board = renumbered(era.at(3));
    read.era.hand_made = era.at(4);
    if (!entries_.emplace(decode_number(saved.at("place"), 0, max_coord), std::move(read)).second) {
        throw Error("two moments have the same place");
    }
}

/// Gives a saved Era::board or Era::edit a new number, so that it cannot clash with one that the
/// running game has used.
std::uint64_t HistoryReader::renumbered(const Json& number)
{
    return numbers_
        .emplace(decode_number(number, 0, max_coord), reading_.first_number + numbers_.size())
        .first->second;
}

SavedHistory HistoryReader::finish()
{
    if (!present_ || !entries_.contains(*present_)) {
        throw Error("its present moment is missing");
    }
    Timeline& timeline = saved_.timeline;
    std::map<Coord, EraPtr> eras;
    for (auto& [place, read] : entries_) {
        read.era.previous = read.previous_era == 0 ? nullptr : eras[read.previous_era];
        EraPtr& era = eras[read.era_number];
        if (!era || read.era_number == 0) {
            era = std::make_shared<const Era>(std::move(read.era));
        }
        read.moment.era = era;
        read.entry.moment = std::make_shared<const Moment>(std::move(read.moment));
        timeline.present = place == present_ ? timeline.entries.size() : timeline.present;
        timeline.entries.push_back(std::move(read.entry));
    }
    return std::move(saved_);
}

} // namespace life
