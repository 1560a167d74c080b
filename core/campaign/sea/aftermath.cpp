// What follows a sea battle: losses, prizes, leaders' points, and the retreat.

#include "core/base/algorithm.h"
#include "core/campaign/casualties.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "core/campaign/sea/battle.h"

namespace periplus {
namespace {

/// What one side does not bring home.
struct Losses {
    std::vector<ShipId> sunk;
    std::vector<ShipId> taken;

    int total() const { return countOf(sunk) + countOf(taken); }
};

Losses lossesOf(const Campaign& state, const Side& side, bool won, const BattleResult& result) {
    Losses losses;
    for (const FleetId fleet : side.fleets) {
        for (const ShipId ship : state.fleets[fleet].ships) {
            const UnitFate fate = result.fateOf(ship.value);
            if (isLostForGood(fate, won))
                (fate == UnitFate::Captured ? losses.taken : losses.sunk).push_back(ship);
        }
    }
    return losses;
}

/// An event told from one side's point of view.
Event aboutSide(const Campaign& state, const Engagement& battle, int side, BattleEvent kind) {
    Event event = about(state.fleets[battle.sides[side].fleets.front()], kind);
    event.rival = battle.sides[1 - side].kingdom;
    event.otherFleet = battle.sides[1 - side].fleets.front();
    return event;
}

std::vector<ShipId> shipsIn(const Campaign& state, const Engagement& battle) {
    std::vector<ShipId> ships;
    for (const Side& side : battle.sides)
        for (const FleetId fleet : side.fleets)
            std::ranges::copy(state.fleets[fleet].ships, std::back_inserter(ships));
    return ships;
}

void markFought(Campaign& state, const Engagement& battle) {
    for (const Side& side : battle.sides)
        for (const FleetId fleet : side.fleets) state.fleets[fleet].fought = true;
}

void takeLosses(const Turn& turn, const Engagement& battle, int side, const Losses& losses) {
    Campaign& state = turn.state;
    const Side& enemy = battle.sides[1 - side];
    for (const FleetId id : battle.sides[side].fleets) {
        const Fleet& fleet = state.fleets[id];

        if (contains(losses.taken, fleet.flagship)) flagshipCaptured(turn, id, enemy.kingdom);
    }
    loseShips(state, losses.sunk, Cause::Battle);
    if (losses.taken.empty()) return;
    for (const ShipId ship : losses.taken) captureShip(state, ship, enemy.fleets.front());
    Event event = aboutSide(state, battle, 1 - side, BattleEvent::Prizes);
    event.ships = countOf(losses.taken);
    event.involved = losses.taken;
    event.ship = losses.taken.front();
    turn.tell(event);
}

/// A leader whose fate the result gives is taken out of harm's way, or meets that fate at once.
/// Returns the fleet that he is to go back to, if he lives.
FleetId settleLeader(const Turn& turn, const Engagement& battle, int side,
                     const BattleResult& result) {
    const LeaderId leader = battle.sides[side].leader;
    const std::optional<AdmiralFate> fate = result.leaders[side];
    if (!leader || !fate) return {};
    const FleetId fleet = turn.state.leaders[leader].fleet;
    if (fate == AdmiralFate::Killed) {
        turn.tell(about(turn.state.fleets[fleet], CommandEvent::LeaderKilled));
        endLeader(turn.state, leader, LeaderFate::Killed);
    } else if (fate == AdmiralFate::Captured && winnerOf(result.verdict) != side) {
        takePrisoner(turn, leader, battle.sides[1 - side].kingdom);
    } else {
        postLeader(turn.state, leader, {});
        return fleet;
    }
    return {};
}

/// One roll serves all of a side's transports.
void sinkTransports(const Turn& turn, const Side& side, RollKind kind) {
    if (side.units == 0) return;
    turn.rollFor(side.fleets.front());
    int left = turn.dice.loss(kind, *amountFor(turn.rules(), kind), side.units);
    for (const FleetId id : side.fleets) {
        const Fleet& fleet = turn.state.fleets[id];
        if (!fleet.army) continue;
        Event event = about(fleet, BattleEvent::TransportsSunk);
        event.units = std::min(left, unitsAboard(turn.state, fleet));
        drownTroops(turn, event, Cause::Battle);
        left -= event.units;
        if (left == 0) return;
    }
}

/// The next Triban toward a haven or else the one that it came from, if no enemy is at sea there.
TribanId lineOfRetreat(const Map& map, const Campaign& state, const Fleet& fleet) {
    const Draught draught = draughtOf(state, fleet);
    const auto isOpen = [&](TribanId water) {
        return draught.allows(map[water]) &&
               std::ranges::none_of(state.fleets, [&](const Fleet& other) {
                   return other.water == water && other.atSea() && wouldFight(state, fleet, other);
               });
    };
    const Distances home(map, havensOf(map, state, fleet.kingdom), draught);
    for (const Passage& passage : map[fleet.water].passages)
        if (home[passage.to] < home[fleet.water] && isOpen(passage.to)) return passage.to;
    const bool canGoBack = fleet.cameFrom && map.adjoin(fleet.water, fleet.cameFrom);
    return canGoBack && isOpen(fleet.cameFrom) ? fleet.cameFrom : TribanId{};
}

void fallBack(const Turn& turn, const Side& side) {
    for (const FleetId id : side.fleets) {
        if (!turn.state.fleets.find(id)) continue;
        Fleet& fleet = turn.state.fleets[id];
        fleet.goal = fleet.landing = {};
        std::vector<TribanId> path{fleet.water};
        fleet.berth = havenBeside(turn.map(), turn.state, fleet);
        if (!fleet.berth) {
            const TribanId water = lineOfRetreat(turn.map(), turn.state, fleet);
            if (!water) continue;
            fleet.cameFrom = std::exchange(fleet.water, water);
            path.push_back(water);
        }
        Event event = about(fleet, BattleEvent::FellBack);
        event.path = path;
        turn.tell(event);
    }
}

BattleEvent headline(const Matchup& match, Verdict verdict) {
    const std::optional<int> winner = winnerOf(verdict);
    if (!winner) return verdict == Verdict::Draw ? BattleEvent::Draw : BattleEvent::Delay;
    return match.values[*winner] < match.values[1 - *winner] ? BattleEvent::Upset
                                                             : BattleEvent::Victory;
}

} // namespace

void catchConvoy(const Turn& turn, const Engagement& engagement) {
    const int hunter = engagement.sides[0].ships > 0 ? 0 : 1;
    const Side& convoy = engagement.sides[1 - hunter];
    markFought(turn.state, engagement);
    turn.tell(aboutSide(turn.state, engagement, hunter, BattleEvent::ConvoyCaught));
    sinkTransports(turn, convoy, RollKind::CaughtTransports);
    for (const FleetId fleet : convoy.fleets) regroup(turn.state, fleet);
    fallBack(turn, convoy);
}

void applyResult(const Turn& turn, const Engagement& engagement, const BattleResult& result) {
    Campaign& state = turn.state;
    const auto& sides = engagement.sides;
    const Navies navies = naviesOf(turn.rules(), state, engagement);
    const Matchup match = matchUp(turn.rules().seaBattle, navies);
    const std::optional<int> winner = winnerOf(result.verdict);
    const std::array losses{lossesOf(state, sides[0], winner == 0, result),
                            lossesOf(state, sides[1], winner == 1, result)};

    // 1. The news, as the winner or else the attacker would tell it.
    const int teller = winner.value_or(0);
    Event event = aboutSide(state, engagement, teller, headline(match, result.verdict));
    event.ships = losses[teller].total();
    event.rivalShips = losses[1 - teller].total();
    event.leader = sides[teller].leader;
    event.otherLeader = sides[1 - teller].leader;
    event.strength = sides[teller].ships;
    event.rivalStrength = sides[1 - teller].ships;
    event.factors = factorsOf(turn.rules().seaBattle, navies);
    event.involved = shipsIn(state, engagement);
    for (const Losses& side : losses)
        event.lost.insert(event.lost.end(), side.sunk.begin(), side.sunk.end());
    turn.tell(event);
    markFought(state, engagement);
    if (result.verdict == Verdict::Delay) return;

    // 2. Ships, then the loser's transports, then leaders.
    for (const ShipId ship : event.involved) ++state.ships[ship].battles;
    std::array<FleetId, 2> posts;
    for (const int side : {0, 1}) posts[side] = settleLeader(turn, engagement, side, result);
    for (const int side : {0, 1}) takeLosses(turn, engagement, side, losses[side]);
    if (winner) sinkTransports(turn, sides[1 - *winner], RollKind::LoserTransports);
    for (const int side : {0, 1}) {
        for (const FleetId fleet : sides[side].fleets) countTheCost(turn, fleet);
        if (const Fleet* post = state.fleets.find(posts[side]); post && post->size() > 0)
            putInCommand(state, sides[side].leader, post->id);
        if (state.leaders.find(sides[side].leader))
            awardPoints(turn, sides[side].leader,
                        pointsFor(turn.rules().leaders, match, result.verdict, side));
    }

    if (winner)
        scoreWar(state, sides[*winner].kingdom, sides[1 - *winner].kingdom,
                 &Relation::battlesAhead);

    // 3. The loser leaves the field, or after a draw the attacker.
    fallBack(turn, sides[winner ? 1 - *winner : 0]);
}

} // namespace periplus
