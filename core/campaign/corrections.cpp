#include "core/campaign/corrections.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/naming.h"
#include "core/campaign/orders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "core/campaign/sight.h"
#include "core/campaign/year.h"

namespace periplus {
namespace {

using enum Objection;

bool isBadName(const std::optional<std::string>& name) {
    return name && !isName(*name);
}

bool isOutside(std::optional<int> number, int least, int most) {
    return number && (*number < least || *number > most);
}

ShipClass classOf(const Campaign& state, const action::Gain& gain) {
    const KingdomId kingdom = gain.fleet ? state.fleets[gain.fleet].kingdom : gain.kingdom;
    return gain.class_.value_or(state.kingdoms[kingdom].builds);
}

/// Nomads are no one's to command or to correct.
bool isInPlay(const Campaign& state, KingdomId id) {
    const Kingdom* kingdom = state.kingdoms.find(id);
    return kingdom && !kingdom->ended && kingdom->origin != Origin::Nomads;
}

} // namespace

MaybeObjection objectionToPlace(const Map& map, const Draught& draught, TribanId at) {
    if (!map.has(at)) return NoSuchTriban;
    if (!map[at].isLand()) return objectionTo(draught, map[at]);
    return map[at].harbour ? MaybeObjection() : NotACoast;
}

void moor(const Map& map, const Campaign& state, Fleet& fleet, TribanId at) {
    const bool ashore = map[at].isLand();
    fleet.water = ashore ? map[at].harbour : at;
    fleet.berth = ashore ? at : TribanId{};
    fleet.beached = ashore && !isHaven(map, state, fleet.kingdom, at);
    fleet.cameFrom = {};
}

MaybeObjection examine(const World&, const Campaign& state, const action::Rename& rename) {
    if (!state.fleets.find(rename.fleet)) return NoSuchFleet;
    return isName(rename.name) ? MaybeObjection() : BadName;
}

void perform(const Turn& turn, const action::Rename& rename) {
    Fleet& fleet = turn.state.fleets[rename.fleet];
    Event event = about(fleet, CommandEvent::Renamed);
    event.text = std::exchange(fleet.name, rename.name);
    turn.tell(event);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Place& place) {
    if (!state.fleets.find(place.fleet)) return NoSuchFleet;
    return objectionToPlace(world.map, draughtOf(state, state.fleets[place.fleet]), place.at);
}

void perform(const Turn& turn, const action::Place& place) {
    Fleet& fleet = turn.state.fleets[place.fleet];
    moor(turn.map(), turn.state, fleet, place.at);
    turn.tell(about(fleet, CorrectionEvent::Placed));
}

MaybeObjection examine(const World&, const Campaign& state, const action::Lose& lose) {
    const Fleet* fleet = state.fleets.find(lose.fleet);
    if (!fleet) return NoSuchFleet;
    if (!areShipsOf(*fleet, lose.ships)) return ShipNotInFleet;
    if (isOutside(lose.count, 0, fleet->size() - countOf(lose.ships))) return TooManyLosses;
    return lose.count.value_or(0) > 0 || !lose.ships.empty() ? MaybeObjection() : NothingChosen;
}

void perform(const Turn& turn, const action::Lose& lose) {
    Event event = about(turn.state.fleets[lose.fleet], CorrectionEvent::ShipsLost);
    loseShips(turn.state, lose.ships, lose.cause);
    event.lost = drawShips(turn, lose.fleet, lose.count.value_or(0));
    loseShips(turn.state, event.lost, lose.cause);
    regroup(turn.state, lose.fleet);
    event.lost.insert(event.lost.end(), lose.ships.begin(), lose.ships.end());
    event.ships = countOf(event.lost);
    event.cause = lose.cause;
    event.text = lose.note.value_or("");
    turn.tell(event);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Gain& gain) {
    if (gain.fleet && !state.fleets.find(gain.fleet)) return NoSuchFleet;
    if (!gain.fleet && !isInPlay(state, gain.kingdom)) return NoSuchKingdom;
    if (gain.count < 1) return BadNumber;
    if (gain.count > limits::ships - state.ships.size()) return TooManyShips;
    return objectionToPlace(world.map, draughtOf(classOf(state, gain)),
                            gain.fleet ? state.fleets[gain.fleet].water : gain.at);
}

void perform(const Turn& turn, const action::Gain& gain) {
    FleetId fleet = gain.fleet;
    if (!fleet) {
        Fleet founded{.kingdom = gain.kingdom};
        moor(turn.map(), turn.state, founded, gain.at);
        fleet = foundFleet(turn.world, turn.state, founded);
    }
    Event event = about(turn.state.fleets[fleet], CorrectionEvent::ShipsGained);
    event.involved = gainShips(turn, fleet, gain.count, classOf(turn.state, gain), gain.cause);
    event.ships = countOf(event.involved);
    event.cause = gain.cause;
    event.text = gain.note.value_or("");
    turn.tell(event);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::EditShip& edit) {
    const Ship* ship = state.ships.find(edit.ship);
    if (!ship) return NoSuchShip;
    if (isBadName(edit.name)) return BadName;
    return objectionTo(draughtOf(edit.class_.value_or(ship->class_)),
                       world.map[state.fleets[ship->fleet].water]);
}

void perform(const Turn& turn, const action::EditShip& edit) {
    Ship& ship = turn.state.ships[edit.ship];
    ship.name = edit.name.value_or(ship.name);
    ship.class_ = edit.class_.value_or(ship.class_);
    ship.crew = edit.crew.value_or(ship.crew);
    ship.hull = edit.hull.value_or(ship.hull);
    if (edit.flagship.value_or(false)) turn.state.fleets[ship.fleet].flagship = ship.id;
    Event event = about(turn.state.fleets[ship.fleet], CorrectionEvent::ShipCorrected);
    event.ship = ship.id;
    turn.tell(event);
}

MaybeObjection examine(const World&, const Campaign& state, const action::EditLeader& edit) {
    if (edit.leader && !state.leaders.find(edit.leader)) return NoSuchLeader;
    if (!edit.leader && !isInPlay(state, edit.kingdom)) return NoSuchKingdom;
    if (isBadName(edit.name) || (!edit.leader && !edit.name)) return BadName;
    if (isOutside(edit.score, 0, limits::leaderScore) ||
        isOutside(edit.landScore, 0, limits::leaderScore))
        return BadNumber;
    if (!edit.fleet) return {};
    const Fleet* fleet = state.fleets.find(edit.fleet);
    if (!fleet) return NoSuchFleet;
    if (fleet->kingdom != (edit.leader ? state.leaders[edit.leader].kingdom : edit.kingdom))
        return OtherKingdom;
    return fleet->size() > 0 ? MaybeObjection() : NoShipsToLead;
}

void perform(const Turn& turn, const action::EditLeader& edit) {
    Campaign& state = turn.state;
    Leader& leader = edit.leader
                         ? state.leaders[edit.leader]
                         : state.leaders.add({.kingdom = edit.kingdom,
                                              .office = edit.office.value_or(Office::Warrior),
                                              .born = state.status().years - Leader::usualAge});
    leader.name = edit.name.value_or(leader.name);
    leader.score = edit.score.value_or(leader.score);
    leader.landScore = edit.landScore.value_or(leader.landScore);
    if (edit.fleet) {
        leader.captor = {};
        putInCommand(state, leader.id, edit.fleet);
    }
    const LeaderFate fate = edit.fate.value_or(LeaderFate::Alive);
    const bool gone = fate != LeaderFate::Alive;
    turn.tell({.kind = gone ? CorrectionEvent::LeaderGone : CorrectionEvent::LeaderCorrected,
               .kingdom = leader.kingdom,
               .leader = leader.id});
    if (gone) endLeader(state, leader.id, fate);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::EditArmy& edit) {
    const bool isNew = !edit.army;
    if (!isNew && !state.armies.find(edit.army)) return NoSuchArmy;
    if (isNew && !isInPlay(state, edit.kingdom)) return NoSuchKingdom;
    if (isBadName(edit.name)) return BadName;
    if (isOutside(edit.units, 0, limits::armyUnits) || (isNew && edit.units.value_or(0) == 0))
        return BadNumber;
    if (!isNew && !edit.at) return {};
    if (!world.map.has(edit.at)) return NoSuchTriban;
    return world.map[edit.at].isLand() ? MaybeObjection() : NotLand;
}

void perform(const Turn& turn, const action::EditArmy& edit) {
    Campaign& state = turn.state;
    Army& army =
        edit.army ? state.armies[edit.army]
                  : state.armies.add({.name = newArmyName(turn.world, state, edit.kingdom, edit.at),
                                      .kingdom = edit.kingdom});
    const FleetId carrier = carrierOf(state, army.id);
    army.name = edit.name.value_or(army.name);
    if (edit.at) {
        army.place = edit.at;
        army.goal = {};
        army.siege = 0;
        if (carrier) state.fleets[carrier].army = {};
    }
    const int change = edit.units.value_or(army.units) - army.units;
    const Cause cause = edit.cause.value_or(Cause::Other);
    const auto changed = change < 0 ? CorrectionEvent::UnitsLost : CorrectionEvent::UnitsGained;
    turn.tell({.kind = change == 0 ? CorrectionEvent::ArmyCorrected : changed,
               .kingdom = army.kingdom,
               .army = army.id,
               .units = std::abs(change),
               .cause = cause,
               .text = edit.note.value_or("")});
    changeUnits(state, army.id, change, cause);
    if (carrier) regroup(state, carrier);
}

MaybeObjection examine(const World&, const Campaign& state, const action::SetWind&) {
    return state.status().phase == Phase::Orders ? MaybeObjection() : NoWindNow;
}

void perform(const Turn& turn, const action::SetWind& set) {
    turn.state.status().wind = set.from;
    turn.tell({.kind = CorrectionEvent::WindSet, .wind = set.from});
}

MaybeObjection examine(const World&, const Campaign& state, const action::Relate& relate) {
    if (!isInPlay(state, relate.kingdom) || !isInPlay(state, relate.other)) return NoSuchKingdom;
    return relate.kingdom != relate.other ? MaybeObjection() : SameKingdom;
}

void perform(const Turn& turn, const action::Relate& relate) {
    setStance(turn.state, relate.kingdom, relate.other, relate.stance);
    CorrectionEvent kind = CorrectionEvent::AtPeace;
    if (relate.stance == Stance::War) kind = CorrectionEvent::AtWar;
    if (relate.stance == Stance::Allied) kind = CorrectionEvent::Allied;
    turn.tell({.kind = kind, .kingdom = relate.kingdom, .rival = relate.other});
    keepThePeace(turn);
}

MaybeObjection examine(const World&, const Campaign& state, const action::Command& command) {
    return isInPlay(state, command.kingdom) ? MaybeObjection() : NoSuchKingdom;
}

void perform(const Turn& turn, const action::Command& command) {
    Kingdom& kingdom = turn.state.kingdoms[command.kingdom];
    kingdom.player = command.player;
    kingdom.sealed = false;
}

MaybeObjection examine(const World&, const Campaign&, const action::Reseed& reseed) {
    return reseed.seed >= 0 ? MaybeObjection() : BadNumber;
}

void perform(const Turn& turn, const action::Reseed& reseed) {
    turn.state.status().seed = reseed.seed;
    turn.tell({.kind = CorrectionEvent::Reseeded});
}

MaybeObjection examine(const World&, const Campaign&, const action::Fog&) {
    return {};
}

void perform(const Turn& turn, const action::Fog& fog) {
    turn.state.status().fog = fog.on;
    noteSightings(turn.world, turn.state);
    turn.tell({.kind = fog.on ? CorrectionEvent::FogFell : CorrectionEvent::FogLifted});
}

MaybeObjection examine(const World&, const Campaign&, const action::SkipSeason&) {
    return {};
}

void perform(const Turn& turn, const action::SkipSeason&) {
    turn.tell({.kind = CorrectionEvent::SeasonSkipped});
    openSeason(turn.state, turn.state.now().date().next());
}

} // namespace periplus
