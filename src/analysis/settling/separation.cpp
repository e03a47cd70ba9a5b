#include "life/analysis/settling/separation.hpp"

#include "life/analysis/settling/list_rule.hpp"
#include "life/analysis/settling/separation_by_trial.hpp"
#include "life/rule/life_like/tables.hpp"
#include "life/world/disjoint_sets.hpp"

// A cell that is occupied in this phase or the next belongs with all its live neighbours. That
// divides the cells of all phases into pieces. Two pieces can then need each other in only one way:
// one alone would cause a birth in a dead cell, which the other prevents by overcrowding.

namespace life {
namespace {

struct LiveNeighbour {
    /// The neighbour's number, until keep_cells_between_pieces replaces it with its piece's.
    std::size_t id;
    unsigned table_bit;
};

/// A cell that stays dead, with more than one live neighbour.
struct DeadCell {
    std::vector<LiveNeighbour> neighbours;
    const BlockTable* table;
};

/// Numbers the cells of all phases, and links them into pieces.
class PieceFinder {
public:
    PieceFinder(std::span<const CellList> phases, Point shift, const Rule& rule,
                const Budget& budget)
        : phases_(phases), shift_(shift), rule_(rule), list_rule_(rule),
          firsts_(first_numbers(phases)), sets_(firsts_.back())
    {
        for (const Direction& direction : directions) {
            if (rule.is_neighbour(direction.offset())) {
                neighbours_.emplace_back(direction.offset(), 0);
            }
        }
        for (std::size_t phase = 0; phase < phases.size(); ++phase) {
            std::size_t visited = 0;
            for (const Point site : sites_around(phases[phase])) {
                link_site(phase, site);
                if (visited++ % 4096 == 0) {
                    budget.check();
                }
            }
        }
    }

    DisjointSets::Labels pieces() { return sets_.labels(); }
    std::vector<DeadCell>& dead_cells() { return dead_cells_; }

private:
    static std::vector<std::size_t> first_numbers(std::span<const CellList> phases)
    {
        std::vector<std::size_t> firsts{0};
        for (const CellList& phase : phases) {
            firsts.push_back(firsts.back() + phase.size());
        }
        return firsts;
    }

    std::optional<Point> seen_at(Point place) const
    {
        return rule_.grid.bounded() ? rule_.grid.cell_at(place) : place;
    }

    CellList sites_around(const CellList& cells) const
    {
        CellList sites;
        for (const Point place : places_around(cells)) {
            if (const auto site = seen_at(place)) {
                sites.emplace_back(*site);
            }
        }
        if (rule_.grid.bounded()) {
            sort_cells(sites);
            sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
        }
        return sites;
    }

    /// The cell's number, if it is in that phase. `last` keeps where the previous search ended.
    /// Sites come in reading order, so the next search nearly always ends there or just after.
    std::optional<std::size_t> number_of(std::size_t phase, Point cell, std::size_t& last) const
    {
        const CellList& cells = phases_[phase];
        const auto is_before = [&](std::size_t index) {
            return index < cells.size() && reads_before(cells[index], cell);
        };
        last += is_before(last) ? 1 : 0;
        if (is_before(last) || (last > 0 && !is_before(last - 1))) {
            last = std::lower_bound(cells.begin(), cells.end(), cell, reads_before) - cells.begin();
        }
        if (last == cells.size() || cells[last].place() != cell) {
            return std::nullopt;
        }
        return firsts_[phase] + last;
    }

    void link_site(std::size_t phase, Point site)
    {
        around_.clear();
        for (auto& [offset, last] : neighbours_) {
            const auto cell = seen_at(site + offset);
            const auto number = cell ? number_of(phase, *cell, last) : std::nullopt;
            if (number && !list_rule_.is_dying(phases_[phase][*number - firsts_[phase]])) {
                around_.push_back({*number, table_bit(offset)});
            }
        }
        const auto now = number_of(phase, site, last_now_);
        const auto next = phase + 1 < phases_.size() ? number_of(phase + 1, site, last_next_)
                                                     : number_of(0, site - shift_, last_next_);
        if (now || next) {
            const std::size_t own = now ? *now : *next;
            sets_.join(own, next.value_or(own));
            for (const LiveNeighbour& neighbour : around_) {
                sets_.join(own, neighbour.id);
            }
        } else if (std::ranges::any_of(around_, [&](LiveNeighbour other) {
                       return sets_.find(other.id) != sets_.find(around_.front().id);
                   })) {
            dead_cells_.push_back({around_, &list_rule_.table_for(phases_[phase])});
        }
    }

    std::span<const CellList> phases_;
    Point shift_;
    const Rule& rule_;
    ListRule list_rule_;
    std::vector<std::size_t> firsts_;
    DisjointSets sets_;
    std::vector<DeadCell> dead_cells_;
    std::vector<LiveNeighbour> around_;
    /// For each neighbour, its offset and where number_of last found it.
    std::vector<std::pair<Point, std::size_t>> neighbours_;
    std::size_t last_now_ = 0;
    std::size_t last_next_ = 0;
};

/// Searches for the fewest joins of pieces after which no group gives birth in a dead cell.
class PieceJoiner {
public:
    PieceJoiner(const std::vector<DeadCell>& dead_cells, std::size_t pieces)
        : dead_cells_(dead_cells), best_(pieces),
          choices_left_(std::min<std::size_t>(1000, 4'000'000 / (dead_cells.size() + pieces)))
    {
        search(DisjointSets(pieces), 0);
    }

    DisjointSets::Labels groups() { return best_.labels(); }

private:
    /// A group that must be joined to one of `candidates`, or it would cause a birth.
    struct JoinChoice {
        std::size_t group;
        std::vector<std::size_t> candidates;
    };

    std::optional<JoinChoice> choice_at(const DeadCell& dead_cell, DisjointSets& groups) const
    {
        for (const LiveNeighbour& neighbour : dead_cell.neighbours) {
            JoinChoice choice{groups.find(neighbour.id)};
            unsigned alone = 0;
            for (const LiveNeighbour& other : dead_cell.neighbours) {
                const std::size_t group = groups.find(other.id);
                if (group == choice.group) {
                    alone |= other.table_bit;
                } else if (std::ranges::count(choice.candidates, group) == 0) {
                    choice.candidates.push_back(group);
                }
            }
            if ((*dead_cell.table)[alone] && !choice.candidates.empty()) {
                return choice;
            }
        }
        return std::nullopt;
    }

    /// Makes the joins that have only one candidate, and returns a choice that is still open. Once
    /// choices_left_ is 0, every choice takes its first candidate.
    std::optional<JoinChoice> join_forced(DisjointSets& groups, std::size_t& joins) const
    {
        std::optional<JoinChoice> open;
        for (bool joined_any = true; joined_any;) {
            joined_any = false;
            open.reset();
            for (const DeadCell& dead_cell : dead_cells_) {
                auto choice = choice_at(dead_cell, groups);
                if (choice && (choice->candidates.size() == 1 || choices_left_ == 0)) {
                    groups.join(choice->group, choice->candidates.front());
                    ++joins;
                    joined_any = true;
                } else if (choice) {
                    open = std::move(choice);
                }
            }
        }
        return open;
    }

    void search(DisjointSets groups, std::size_t joins)
    {
        const auto choice = join_forced(groups, joins);
        if (joins >= fewest_joins_) {
            return;
        }
        if (!choice) {
            best_ = std::move(groups);
            fewest_joins_ = joins;
            return;
        }
        --choices_left_;
        for (const std::size_t candidate : choice->candidates) {
            DisjointSets chosen = groups;
            chosen.join(choice->group, candidate);
            search(std::move(chosen), joins + 1);
        }
    }

    const std::vector<DeadCell>& dead_cells_;
    DisjointSets best_;
    std::size_t fewest_joins_ = SIZE_MAX;
    std::size_t choices_left_;
};

/// Renumbers the neighbours by piece, and drops the dead cells that lie within one piece.
void keep_cells_between_pieces(std::vector<DeadCell>& dead_cells,
                               const DisjointSets::Labels& pieces)
{
    for (DeadCell& dead_cell : dead_cells) {
        for (LiveNeighbour& neighbour : dead_cell.neighbours) {
            neighbour.id = pieces.of[neighbour.id];
        }
    }
    std::erase_if(dead_cells, [](const DeadCell& dead_cell) {
        const std::vector<LiveNeighbour>& all = dead_cell.neighbours;
        return std::ranges::count(all, all.front().id, &LiveNeighbour::id) == std::ssize(all);
    });
}

} // namespace

std::vector<Phases> separate_objects(std::span<const CellList> phases, Point shift,
                                     const Rule& rule, const Budget& budget)
{
    if (!is_life_like(rule)) {
        return separate_by_trial(phases, shift, rule, budget);
    }
    PieceFinder finder(phases, shift, rule, budget);
    const auto pieces = finder.pieces();
    if (pieces.count == 0) {
        return {};
    }
    keep_cells_between_pieces(finder.dead_cells(), pieces);
    const auto groups = PieceJoiner(finder.dead_cells(), pieces.count).groups();

    std::vector<Phases> objects(groups.count, Phases(phases.size()));
    std::size_t number = 0;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        for (const ListedCell& cell : phases[phase]) {
            objects[groups.of[pieces.of[number++]]][phase].push_back(cell);
        }
    }
    return objects;
}

} // namespace life
