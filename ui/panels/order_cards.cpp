#include "ui/panels/order_cards.h"

#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/siege.h"
#include "core/campaign/realm.h"
#include "core/campaign/sea/battle.h"
#include "core/chronicle/words.h"
#include "core/odds/forecast.h"
#include "core/odds/land_odds.h"
#include "ui/common/charts.h"
#include "ui/common/widgets.h"

namespace periplus::ui {
namespace {

std::string headingFor(const Map& map, const Fleet& fleet, const action::Sail& order) {
    if (order.land) return "Land at " + map[order.land].name;
    return order.to ? "Sail to " + destination(map[order.to]) : "Hold " + whereabouts(map, fleet);
}

Card* voyageCard(const Session& session, const Fleet& fleet, const action::Sail& order,
                 const Forecast& forecast) {
    auto* card = new Card(headingFor(session.map(), fleet, order));
    if (forecast.sheltered) {
        card->add(label(order.to ? "It stays in port, safe from storms and attack."
                                 : "Safe from storms and attack. Click a lit Triban to sail there, "
                                   "or any other to set a goal for several seasons.",
                        Text::Muted));
        return card;
    }
    if (order.to)
        card->addFigure("Movement", fmt::format("{} of {} points", forecast.voyage.spent.back(),
                                                session.world().rules.movement.points.value));
    if (forecast.stepsLeft > 0)
        card->add(
            label(fmt::format("This move ends {}, {} short. The order stands until it arrives.",
                              session.map()[forecast.voyage.path.back()].where,
                              counted(forecast.stepsLeft, "Triban", "Tribans")),
                  Text::Muted));
    card->addFigure("Storm this move",
                    forecast.stormChance > 0 ? percent(forecast.stormChance) : "None");
    if (forecast.stormChance == 0) return card;
    const Risk& risk = forecast.storm;
    if (fleet.army)
        card->addFigure("Army units lost, on average", fmt::format("{:.2f}", risk.units.mean()));
    if (fleet.size() == 0) return card;
    card->addFigure("Ships lost, on average", fmt::format("{:.2f}", risk.ships.mean()));
    card->add(lossChart(risk.ships, colourOf(session.state().kingdoms[fleet.kingdom])));
    const bool openSea = watersOf(session.map(), forecast.voyage.path) == Waters::Open;
    card->add(label(fmt::format("Ships lost. None at all: {}{}", percent(risk.ships[0]),
                                openSea ? ". Losses in the open sea are a house rule." : ""),
                    Text::Muted));
    return card;
}

Card* meetingCard(const Session& session, const Fleet& fleet, const Forecast& forecast) {
    if (!forecast.enemy) return nullptr;
    const Campaign& state = session.state();
    const Side& enemy = *forecast.enemy;
    auto* card = new Card(fmt::format("If {} {}", the(state.fleets[enemy.fleets.front()].name),
                                      forecast.enemyAtSea ? "is still there" : "comes out"));
    if (!forecast.battle) {
        card->add(label(fleet.size() > 0 ? "Its transports have no escort, and will be caught."
                                         : "Your transports have no escort, and will be caught."));
        return card;
    }
    const Rules& rules = session.world().rules;
    const Matchup match = matchUp(
        rules.seaBattle, naviesOf(rules, state, {fleet.water, {sideOf(state, {fleet.id}), enemy}}));
    card->addFigure("Navy values", fmt::format("{} v {}", match.values[0], match.values[1]));
    card->add(oddsBar(*forecast.battle, colourOf(state.kingdoms[fleet.kingdom]),
                      colourOf(state.kingdoms[enemy.kingdom])));
    card->add(label("Win · draw · delay · defeat", Text::Muted));
    return card;
}

std::vector<QWidget*> marchCards(const Session& session, const action::March& order) {
    const World& world = session.world();
    const Campaign& state = session.state();
    const Army& army = state.armies[order.army];
    const TribanId goal = order.to ? order.to : army.place;
    const TribanId end =
        Roads(world, state, army.kingdom, std::span(&goal, 1)).moveFrom(army.place).back();
    auto* card = new Card((goal == army.place ? "Hold at " : "March to ") + world.map[goal].name);
    if (end != goal)
        card->add(label(fmt::format("This move ends at {}. The order stands until it arrives.",
                                    world.map[end].name),
                        Text::Muted));
    const double hardship = supplyRisk(world, state, army, end);
    card->addFigure("Supply", hardship > 0 ? fmt::format("loses {:.1f} units on average", hardship)
                                           : "In supply");
    if (const std::optional<Host> enemy = enemiesAt(world.rules, state, army.kingdom, end)) {
        card->add(label(
            fmt::format("If {} is still there:", the(state.armies[enemy->armies.front()].name))));
        card->add(oddsBar(oddsAgainst(world.rules, state, army, *enemy),
                          colourOf(state.kingdoms[army.kingdom]),
                          colourOf(state.kingdoms[enemy->kingdom])));
        card->add(label("Win · draw · delay · defeat", Text::Muted));
    }
    if (end != goal || !isHostile(state, army.kingdom, end)) return {card};
    auto* siege = new Card("The siege of " + world.map[end].name);
    const std::vector<Factor> factors = siegeFactors(world, state, army, end);
    for (const Factor& factor : factors)
        if (factor.value != 0)
            siege->addFigure(session.game().phrases().factors.at(nameOf(factor.kind)),
                             signedText(factor.value));
    siege->addFigure("It falls this season", percent(siegeChance(world, state, army, end)));
    siege->add(label("Each further season adds to the die. A fleet of yours beside it feeds the "
                     "army, and blockades a port. Sieges are a house rule.",
                     Text::Muted));
    return {card, siege};
}

std::vector<QWidget*> sailCards(const Session& session, const action::Sail& order) {
    const Fleet& fleet = session.state().fleets[order.fleet];
    const Forecast forecast = forecastOrder(session.world(), session.state(), fleet, order.to);
    return {voyageCard(session, fleet, order, forecast), meetingCard(session, fleet, forecast)};
}

} // namespace

std::vector<QWidget*> orderCards(const Session& session, const Action& order) {
    const std::optional<std::string> reason = session.game().whyNot(order);
    const auto* sail = std::get_if<action::Sail>(&order);
    if (sail && !reason) return sailCards(session, *sail);
    if (const auto* march = std::get_if<action::March>(&order); march && !reason)
        return marchCards(session, *march);
    auto* card = new Card(describe(session.world(), session.state(), order));
    if (reason) card->add(label(*reason, Text::Problem));
    return {card};
}

std::vector<QWidget*> standingOrderCards(const Session& session, const Fleet& fleet) {
    return sailCards(session, {fleet.id, fleet.goal, fleet.landing});
}

} // namespace periplus::ui
