#include "life/analysis/settling/common_ships.hpp"

#include "life/format/patterns/apgcode.hpp"

namespace life {

std::vector<const Orbit*> common_ships(OrbitCache& orbits)
{
    std::vector<const Orbit*> ships;
    const auto add_phases = [&](const Pattern& ship) {
        const Orbit* flight = orbits.orbit_of(cell_list_of(ship.moved_to({})), common_ship_period);
        if (flight == nullptr || flight->period() != common_ship_period || !flight->moves() ||
            orbits.objects_in(*flight).size() != 1) {
            return;
        }
        for (CellList cells : flight->phases) {
            move_to_origin(cells);
            const Orbit* orbit = orbits.orbit_of(cells, common_ship_period);
            if (std::ranges::count(ships, orbit) == 0) {
                ships.push_back(orbit);
            }
        }
    };
    for (const char* apgcode : {"xq4_153", "xq4_6frc", "xq4_27dee6", "xq4_27deee6"}) {
        Pattern ship = decode_apgcode(apgcode);
        for (int turn = 0; turn < 8; ++turn) {
            ship = turn % 2 == 0 ? ship.transposed() : ship.flipped_left_right();
            add_phases(ship);
        }
    }
    return ships;
}

} // namespace life
