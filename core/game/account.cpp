#include "core/game/account.h"

#include "core/base/algorithm.h"

namespace periplus {
namespace {

bool isEnding(CombatEvent kind) {
    return kind >= CombatEvent::Conceded;
}

AccountEvent endOf(CombatEvent ending) {
    if (ending == CombatEvent::Conceded) return AccountEvent::GaveUp;
    if (ending == CombatEvent::Broke) return AccountEvent::Routed;
    return ending == CombatEvent::Annihilated ? AccountEvent::WipedOut : AccountEvent::DiedAway;
}

struct Loss {
    int turn = 0;
    int unit = 0;
    int victor = 0;
    auto operator<=>(const Loss&) const = default;
};

/// The turn that did the most for a side, and each side's losses in it.
std::pair<int, std::array<int, 2>> bestTurnOf(int side, const battle::Field& field,
                                              const std::vector<Loss>& losses) {
    std::map<int, std::array<int, 2>> turns;
    for (const Loss& loss : losses) ++turns[loss.turn][field[loss.unit].side];
    return *std::ranges::max_element(turns, {}, [&](const auto& turn) {
        return std::pair(turn.second[1 - side] - turn.second[side], turn.second[side]);
    });
}

} // namespace

void markDeeds(GameState& state, const battle::Fight& fight,
               std::span<const battle::Combat> events) {
    BattleRow& battle = *state.battles.begin();
    for (const battle::Combat& event : events) {
        if (isEnding(event.kind)) battle.ending = event.kind;
        if (event.target < 0 || event.kind == CombatEvent::WreckSunk) continue;
        // The last blow that a unit was part of is the one that ended it.
        for (const auto& [unit, other] :
             {std::pair(event.unit, event.target), {event.target, event.unit}}) {
            UnitRow& row = state.units.begin()[unit];
            if (row.fate != UnitFate::Survived || fight.field()[unit].isActive()) continue;
            row.lostInTurn = battle.turn;
            row.lostTo = other;
        }
    }
}

std::vector<Event> accountOf(const GameState& state, const battle::Fight& fight,
                             std::array<KingdomId, 2> kingdoms, TribanId place) {
    const battle::Field& field = fight.field();
    const BattleRow& battle = *state.battle();
    const auto eventOf = [&](AccountEvent kind, int side, int turn) {
        return Event{.kind = kind,
                     .kingdom = kingdoms[side],
                     .rival = kingdoms[1 - side],
                     .place = place,
                     .battle = battle.id.value,
                     .turn = turn};
    };
    const auto shipOf = [&](int unit) { return ShipId{field.setting().entrants.at(unit).unit.id}; };
    const int winner = winnerOf(field.verdict.value_or(Verdict::Draw)).value_or(0);

    std::vector<Loss> losses;
    std::map<int, int> scores;
    for (int unit = 0; unit < field.size(); ++unit) {
        const UnitRow& row = state.units.begin()[unit];
        if (!row.lostTo || *row.lostTo < 0 || *row.lostTo >= field.size()) continue;
        losses.push_back({row.lostInTurn, unit, *row.lostTo});
        ++scores[*row.lostTo];
    }
    std::vector<Event> account;
    if (!losses.empty()) {
        const Loss first = std::ranges::min(losses);
        account.push_back(eventOf(AccountEvent::FirstBlood, field[first.victor].side, first.turn));
        account.back().ship = shipOf(first.victor);
        account.back().otherShip = shipOf(first.unit);

        const auto [turn, lost] = bestTurnOf(winner, field, losses);
        account.push_back(eventOf(AccountEvent::TurningPoint, winner, turn));
        account.back().ships = lost[winner];
        account.back().rivalShips = lost[1 - winner];

        const auto [champion, score] =
            *std::ranges::max_element(scores, {}, [](const auto& each) { return each.second; });
        if (score > 1) {
            account.push_back(eventOf(AccountEvent::Champion, field[champion].side, 0));
            account.back().ship = shipOf(champion);
            account.back().ships = score;
        }
    }
    account.push_back(
        eventOf(endOf(battle.ending.value_or(CombatEvent::Stalemate)), winner, field.turn));
    return account;
}

} // namespace periplus
