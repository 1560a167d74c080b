#include "core/campaign/court/blight.h"

namespace periplus {

void addBlight(Campaign& state, TribanId land, int blight) {
    if (const Holding* holding = state.holdings.find({land.value}); holding && holding->kingdom)
        state.holdings[holding->id].blight += blight;
}

void earnCards(const Turn& turn, KingdomId kingdom, int cards) {
    turn.state.kingdoms[kingdom].bank += cards;
    for (int healing = cards * turn.rules().blight.perCard; healing > 0; --healing) {
        const auto worst =
            std::ranges::max_element(turn.state.holdings, {}, [&](const Holding& holding) {
                return holding.kingdom == kingdom ? holding.blight : 0;
            });
        if (worst == turn.state.holdings.end() || worst->kingdom != kingdom || worst->blight == 0)
            return;
        --worst->blight;
    }
}

int spendCards(Campaign& state, KingdomId kingdom, int cards) {
    int& bank = state.kingdoms[kingdom].bank;
    const int spent = std::min(cards, bank);
    bank -= spent;
    return spent;
}

void shedBlight(const Turn& turn) {
    const BlightRules& rules = turn.rules().blight;
    for (Holding& holding : turn.state.holdings) {
        holding.blight = std::max(0, holding.blight - rules.shed);
        int& value = holding.armyValue >= holding.shipValue ? holding.armyValue : holding.shipValue;
        if (holding.blight <= rules.desolate || value == 0 || !holding.kingdom) continue;
        --value;
        turn.tell(
            {.kind = CourtEvent::Desolated, .kingdom = holding.kingdom, .place = holding.triban()});
    }
}

} // namespace periplus
