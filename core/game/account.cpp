#include "core/game/account.h"

#include "core/base/algorithm.h"

namespace periplus {
namespace {

bool isEnding(CombatEvent kind) {
    return kind >= CombatEvent::Conceded;
}

AccountEvent endOf(CombatEvent ending, bool atSea) {
    using enum AccountEvent;
    if (ending == CombatEvent::Conceded) return atSea ? GaveUp : Withdrew;
    if (ending == CombatEvent::Broke) return Routed;
    if (ending == CombatEvent::Annihilated) return atSea ? WipedOut : DrivenFromField;
    return atSea ? DiedAway : Nightfall;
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

void markDeeds(GameState& state, std::span<const battle::Combat> events) {
    BattleRow& battle = *state.battles.begin();
    for (const battle::Combat& event : events) {
        if (isEnding(event.kind)) battle.ending = event.kind;
        if (event.kind == CombatEvent::Rallied) state.units.begin()[event.unit].lostTo.reset();
        if (event.unit < 0 || event.target < 0 || !(endsUnit(event.kind) || endsTarget(event.kind)))
            continue;
        const auto [victim, victor] = endsUnit(event.kind) ? std::pair(event.unit, event.target)
                                                           : std::pair(event.target, event.unit);
        UnitRow& row = state.units.begin()[victim];
        if (row.lostTo) continue;
        row.lostInTurn = battle.turn;
        row.lostTo = victor;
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
    const bool atSea = field.setting().element == Element::Sea;
    const auto unitOf = [&](int unit) -> const Encounter::Unit& {
        return field.setting().entrants.at(unit).unit;
    };
    // A land unit is no row of the campaign's, so it goes by its name.
    const auto about = [&](AccountEvent kind, int unit, int turn) {
        Event event = eventOf(kind, field[unit].side, turn);
        if (atSea)
            event.ship = {unitOf(unit).id};
        else
            event.text = unitOf(unit).name;
        return event;
    };
    const auto own = atSea ? &Event::ships : &Event::units;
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
        account.push_back(atSea ? about(AccountEvent::FirstBlood, first.victor, first.turn)
                                : about(AccountEvent::FirstToBreak, first.unit, first.turn));
        if (atSea) account.back().otherShip = {unitOf(first.unit).id};

        const auto [turn, lost] = bestTurnOf(winner, field, losses);
        account.push_back(
            eventOf(atSea ? AccountEvent::TurningPoint : AccountEvent::Crisis, winner, turn));
        account.back().*own = lost[winner];
        account.back().*(atSea ? &Event::rivalShips : &Event::rivalUnits) = lost[1 - winner];

        const auto [champion, score] =
            *std::ranges::max_element(scores, {}, [](const auto& each) { return each.second; });
        if (score > 1) {
            account.push_back(
                about(atSea ? AccountEvent::Champion : AccountEvent::BestUnit, champion, 0));
            account.back().*own = score;
        }
    }
    account.push_back(
        eventOf(endOf(battle.ending.value_or(CombatEvent::Stalemate), atSea), winner, field.turn));
    return account;
}

} // namespace periplus
