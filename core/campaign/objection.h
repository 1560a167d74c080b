#pragma once

#include "core/campaign/action.h"
#include "core/campaign/world.h"

namespace periplus {

/// Why an action is not allowed. data/phrases.toml has the words for each.
BOOST_DEFINE_ENUM_CLASS(Objection, DecisionWaiting, NotOrdersPhase, OrdersSealed, NoBattle,
                        NoQuarters, NoSuchFleet, NoSuchArmy, NoSuchLeader, NoSuchShip,
                        NoSuchKingdom, NoSuchTriban, RiverCraftOnly, NoOpenSea, NoRoute, NotAHaven,
                        NoArmyAboard, NotACoast, CoastNotBeside, AlreadyAboard, CoastNotFriendly,
                        NotTogether, OtherKingdom, SameFleet, ShipNotInFleet, NothingChosen,
                        NothingLeft, NoShipsToLead, LeaderElsewhere, Prisoner, NoBeach,
                        TooManyLosses, NotEveryUnit, WinnerHasNothing, LossesInDelay, BadName,
                        BadNumber, TooManyShips, NotLand, SameKingdom, NoWindNow, NeutralLand,
                        NoRoad, NotAWarrior, NoStartingPlace, TooFewPoints, TooFewCards, NoPort,
                        BankCannotMove, StateEnded)

using MaybeObjection = std::optional<Objection>;

/// The one judge of legality, for the window, the command line and the computer alike.
MaybeObjection objectionTo(const World& world, const Campaign& state, const Action& action);

} // namespace periplus
