#include "ui/panels/detail_cards.h"

#include "core/base/algorithm.h"
#include "core/battle/galley/shipyard.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/diary/lives.h"
#include "ui/forms/forms.h"
#include "ui/forms/menus.h"
#include "ui/kingdoms/realm_cards.h"

namespace periplus::ui {
namespace {

using std::to_string;

QPushButton* menuButton(const QString& text, const char* name,
                        const std::function<QMenu*(QWidget*)>& menu) {
    QPushButton* made = button(text + " ▾", name, {});
    made->setAccessibleName(text);
    QObject::connect(made, &QPushButton::clicked, made, [made, menu] {
        popUp(menu(made), made->mapToGlobal(made->rect().bottomLeft()));
    });
    return made;
}

QPushButton* actionsButton(Session& session, const QString& text) {
    return menuButton(text, "more", [&session](QWidget* parent) {
        return menuFor(session, session.selection(), parent);
    });
}

template <class Row>
QPushButton* storyButton(Session& session, Id<Row> id, Card* card) {
    return button(QObject::tr("Story"), "story",
                  [&session, id, card] { showLife(session, Subject::of(id), card); });
}

Card* headed(const Session& session, const std::string& name, KingdomId kingdom,
             const std::string& detail) {
    auto* card = new Card(name, Text::Heading);
    card->add(
        label(fmt::format("{} · {}", session.state().kingdoms[kingdom].name, detail), Text::Muted));
    return card;
}

/// At the prices of the Galley rules.
void addWorth(Card& card, const Session& session, const std::vector<ShipId>& ships) {
    const battle::galley::Rules& rules = session.game().rules().galley;
    battle::galley::Price price;
    for (const ShipId id : ships) {
        const Ship& ship = session.state().ships[id];
        price.add(rules, fitOut(rules, {.class_ = nameOf(ship.class_), .hull = ship.hull}));
    }
    card.addFigure("Worth", battle::galley::goldText(price.cost()));
    card.addFigure("Wages a month", battle::galley::goldText(price.wages()));
}

void addFleetButtons(Card& card, Session& session, const Fleet& fleet) {
    const FleetId id = fleet.id;
    if (!session.canOrder(fleet.kingdom))
        return card.addRow({actionsButton(session, QObject::tr("Correct")), nullptr});
    const auto opens = [&session, id](QMenu* (*menu)(Session&, FleetId, QWidget*)) {
        return [&session, id, menu](QWidget* parent) { return menu(session, id, parent); };
    };
    card.addRow({menuButton(QObject::tr("Army"), "army", opens(armyMenu)),
                 menuButton(QObject::tr("Leader"), "leader", opens(leaderMenu)),
                 menuButton(QObject::tr("Merge"), "merge", opens(mergeMenu))});
    const auto idle = fleet.goal || fleet.landing
                          ? std::nullopt
                          : std::optional<std::string>("It is holding already.");
    card.addRow({unless(idle, button(QObject::tr("Hold"), "hold",
                                     [&session, id] { session.act(action::Hold{id}); })),
                 button(QObject::tr("Split…"), "split",
                        [&session, id, &card] { askSplit(session, id, &card); }),
                 actionsButton(session, QObject::tr("More"))});
}

Card* cardFor(Session& session, const Fleet& fleet) {
    const Campaign& state = session.state();
    Card* card = headed(session, fleet.name, fleet.kingdom, whereabouts(session.map(), fleet));
    if (const Leader* leader = state.leaders.find(fleet.leader))
        card->add(
            label(fmt::format("{}: {}", leader->name, standingOf(session.world().rules, *leader))));
    std::map<ShipClass, int, std::greater<>> classes;
    for (const ShipId ship : fleet.ships) ++classes[state.ships[ship].class_];
    for (const auto& [shipClass, count] : classes)
        card->addFigure(fleet.seenAgo ? "Ships, then" : capitalised(wordFor(shipClass)),
                        to_string(count));
    const Rules& rules = session.world().rules;
    const int value = navyValue(rules, state, fleet);
    const int ofShips = navyValue(rules.seaBattle, fleet.size(), Rank::None);
    card->addFigure("Navy value", value == ofShips ? to_string(value)
                                                   : fmt::format("{} + {} = {}", ofShips,
                                                                 value - ofShips, value));
    if (!fleet.seenAgo) addWorth(*card, session, fleet.ships);
    if (fleet.army) card->addFigure("Army aboard", unitsText(unitsAboard(state, fleet)));
    addFleetButtons(*card, session, fleet);
    return card;
}

Card* cardFor(Session& session, const Army& army) {
    Card* card =
        headed(session, army.name, army.kingdom, whereabouts(session.map(), session.state(), army));
    const Campaign& state = session.state();
    const Rules& rules = session.world().rules;
    if (const Leader* leader = state.leaders.find(army.leader))
        card->add(label(fmt::format("{}: {}", leader->name, standingOf(rules, *leader))));
    const Host host = hostOf(rules, state, {army.id});
    card->addFigure("Regular units", to_string(army.units));
    if (host.militia > 0) card->addFigure("Militia", to_string(host.militia));
    card->addFigure("Value in battle", to_string(combatantOf(rules, state, host).value));
    if (!session.canOrder(army.kingdom) || !army.place) {
        card->addRow({actionsButton(session, QObject::tr("Correct")), nullptr});
        return card;
    }
    card->add(label("Click land to march, or water to sail without escort. Drag it onto a fleet "
                    "beside its coast to embark.",
                    Text::Muted));
    const ArmyId id = army.id;
    card->addRow(
        {menuButton(QObject::tr("Leader"), "leader",
                    [&session, id](QWidget* parent) { return leaderMenu(session, id, parent); }),
         button(QObject::tr("Split…"), "split",
                [&session, id, card] { askDivide(session, id, card); }),
         actionsButton(session, QObject::tr("More"))});
    return card;
}

Card* cardFor(Session& session, const Ship& ship) {
    const Fleet& fleet = session.state().fleets[ship.fleet];
    Card* card = headed(session, ship.name, ship.kingdom,
                        (fleet.flagship == ship.id ? "flagship of " : "with ") + the(fleet.name));
    card->addFigure("Class", capitalised(wordFor(ship.class_)));
    card->addFigure("Crew", capitalised(wordFor(ship.crew)));
    card->addFigure("Hull", capitalised(wordFor(ship.hull)));
    addWorth(*card, session, {ship.id});
    card->addFigure("In service since", yearText(ship.launched));
    card->addFigure("Battles fought", to_string(ship.battles));
    card->addFigure("Storms weathered", to_string(ship.storms));
    card->addRow({actionsButton(session, QObject::tr("Correct")),
                  storyButton(session, ship.id, card), nullptr});
    return card;
}

Card* cardFor(Session& session, const Leader& leader) {
    const Campaign& state = session.state();
    Card* card = headed(session, leader.name, leader.kingdom, whereabouts(state, leader));
    card->addFigure(capitalised(nameOf(leader.office)), standingOf(session.world().rules, leader));
    card->addFigure("Age", to_string(ageOf(state, leader)));
    card->addFigure("Character", capitalised(traitsOf(leader)));
    if (leader.shipsBrought > 0)
        card->addFigure("Ships that he has brought", to_string(leader.shipsBrought));
    card->addRow({actionsButton(session, QObject::tr("Command or correct")),
                  storyButton(session, leader.id, card), nullptr});
    return card;
}

Card* cardFor(Session& session, const Kingdom& kingdom) {
    Card* card = realmCard(session, kingdom);
    card->addRow({actionsButton(session, QObject::tr("Change")), nullptr});
    return card;
}

} // namespace

QWidget* detailCard(Session& session) {
    return std::visit(Overloaded{[](std::monostate) -> Card* { return nullptr; },
                                 [&]<class Row>(Id<Row> id) {
                                     return cardFor(session, tableOf<Row>(session.state())[id]);
                                 }},
                      session.selection());
}

} // namespace periplus::ui
