#include "core/battle/galley/shipyard.h"

#include "core/battle/setting.h"

namespace periplus::battle::galley {

Batch Batch::of(const Rules& rules, ShipClass shipClass) {
    Batch batch{.shipClass = shipClass};
    for (const Mount& mount : fitOut(rules, {.class_ = nameOf(shipClass)}).mounts)
        ++(mount.engine == Engine::Onager ? batch.onagers : batch.ballistae);
    return batch;
}

Encounter::Unit Batch::ship() const {
    return {.name = wordFor(shipClass),
            .class_ = nameOf(shipClass),
            .crew = crew,
            .hull = hull,
            .extra = {.onagers = onagers, .ballistae = ballistae, .marineType = nameOf(marines)}};
}

Price priceOf(const Rules& rules, const std::vector<Batch>& fleet) {
    Price price;
    for (const Batch& batch : fleet) price.add(rules, fitOut(rules, batch.ship()), batch.count);
    return price;
}

int mostAffordable(const Rules& rules, std::vector<Batch> fleet, int batch, std::int64_t budget) {
    fleet[batch].count = 0;
    int berths = mostUnits;
    for (const Batch& other : fleet) berths -= other.count;
    const std::int64_t rest = priceOf(rules, fleet).cost();
    fleet[batch].count = 1;
    const std::int64_t each = std::max<std::int64_t>(1, priceOf(rules, fleet).cost() - rest);
    return static_cast<int>(
        std::clamp<std::int64_t>((budget - rest) / each, 0, std::max(0, berths)));
}

std::vector<Encounter::Unit> launch(const Rules& rules, const std::vector<Batch>& fleet,
                                    std::int64_t budget, const std::string& side, int firstId) {
    if (const std::int64_t over = priceOf(rules, fleet).cost() - budget; over > 0)
        refuse("The fleet of {} is {} over its budget.", side, goldText(over));
    std::vector<Encounter::Unit> ships;
    std::map<ShipClass, int> built;
    for (const Batch& batch : fleet) {
        for (int i = 0; i < batch.count; ++i) {
            Encounter::Unit& ship = ships.emplace_back(batch.ship());
            ship.id = firstId++;
            ship.name =
                fmt::format("{} {} of {}", ordinalText(++built[batch.shipClass]), ship.name, side);
        }
    }
    if (ships.empty()) refuse("The fleet of {} has no ships.", side);
    return ships;
}

std::string goldText(std::int64_t gold) {
    std::string digits = std::to_string(gold);
    for (auto place = std::ssize(digits) - 3; place > int{gold < 0}; place -= 3)
        digits.insert(place, ",");
    return digits + " gp";
}

} // namespace periplus::battle::galley
