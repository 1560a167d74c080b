#include "core/campaign/event.h"

namespace periplus {

const std::string& nameOf(EventKind kind) {
    return *std::visit([](auto named) { return &nameOf(named); }, kind);
}

const std::vector<EventKind>& allEventKinds() {
    static const std::vector<EventKind> kinds = [] {
        std::vector<EventKind> all;
        boost::mp11::mp_for_each<EventKind>([&]<class Topic>(Topic) {
            for (const Topic kind : valuesOf<Topic>()) all.emplace_back(kind);
        });
        return all;
    }();
    return kinds;
}

bool isStorm(EventKind kind) {
    const auto* voyage = std::get_if<VoyageEvent>(&kind);
    return voyage && *voyage >= VoyageEvent::StormOnRocks && *voyage <= VoyageEvent::StormOnConvoy;
}

bool isBattle(EventKind kind) {
    if (const auto* land = std::get_if<LandEvent>(&kind))
        return *land >= LandEvent::FieldWon && *land <= LandEvent::FieldDrawn;
    const auto* battle = std::get_if<BattleEvent>(&kind);
    return battle && *battle <= BattleEvent::ConvoyCaught && *battle != BattleEvent::Delay;
}

Event about(const Fleet& fleet, EventKind kind) {
    return {.kind = kind,
            .kingdom = fleet.kingdom,
            .fleet = fleet.id,
            .leader = fleet.leader,
            .army = fleet.army,
            .place = fleet.berth ? fleet.berth : fleet.water,
            .ships = fleet.size()};
}

} // namespace periplus
