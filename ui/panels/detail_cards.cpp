#include "ui/panels/detail_cards.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/diary/lives.h"
#include "ui/forms/forms.h"
#include "ui/forms/menus.h"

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

std::string standingOf(const Session& session, const Leader& leader) {
    const Rank rank = rankOf(session.world().rules.leaders, leader.score);
    return rank == Rank::None ? counted(leader.score, "point", "points")
                              : fmt::format("{}, {} points", nameOf(rank), leader.score);
}

Card* headed(const Session& session, const std::string& name, KingdomId kingdom,
             const std::string& detail) {
    auto* card = new Card(name, Text::Heading);
    card->add(
        label(fmt::format("{} · {}", session.state().kingdoms[kingdom].name, detail), Text::Muted));
    return card;
}

void addFleetButtons(Card& card, Session& session, const Fleet& fleet) {
    const FleetId id = fleet.id;
    if (!session.canOrder(fleet.kingdom))
        return card.addRow({actionsButton(session, QObject::tr("Correct")), nullptr});
    const auto opens = [&session, id](auto menu) {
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
        card->add(label(fmt::format("{} ({})", leader->name, standingOf(session, *leader))));
    std::map<ShipClass, int, std::greater<>> classes;
    for (const ShipId ship : fleet.ships) ++classes[state.ships[ship].class_];
    for (const auto& [shipClass, count] : classes)
        card->addFigure(capitalised(wordFor(shipClass)), to_string(count));
    const Rules& rules = session.world().rules;
    const int value = navyValue(rules, state, fleet);
    const int ofShips = navyValue(rules.seaBattle, fleet.size(), Rank::None);
    card->addFigure("Navy value", value == ofShips ? to_string(value)
                                                   : fmt::format("{} + {} = {}", ofShips,
                                                                 value - ofShips, value));
    if (fleet.army) card->addFigure("Army aboard", unitsText(unitsAboard(state, fleet)));
    addFleetButtons(*card, session, fleet);
    return card;
}

Card* cardFor(Session& session, const Army& army) {
    Card* card =
        headed(session, army.name, army.kingdom, whereabouts(session.map(), session.state(), army));
    card->addFigure("Units", to_string(army.units));
    const bool canOrder = session.canOrder(army.kingdom) && army.place;
    if (canOrder)
        card->add(label("Drag it onto a fleet beside its coast to embark, or click the water to "
                        "sail without escort.",
                        Text::Muted));
    card->addRow({actionsButton(session, canOrder ? QObject::tr("Embark") : QObject::tr("Correct")),
                  nullptr});
    return card;
}

Card* cardFor(Session& session, const Ship& ship) {
    const Fleet& fleet = session.state().fleets[ship.fleet];
    Card* card = headed(session, ship.name, ship.kingdom,
                        (fleet.flagship == ship.id ? "flagship of " : "with ") + the(fleet.name));
    card->addFigure("Class", capitalised(wordFor(ship.class_)));
    card->addFigure("Crew", capitalised(wordFor(ship.crew)));
    card->addFigure("Hull", capitalised(wordFor(ship.hull)));
    card->addFigure("In service since", yearText(ship.launched));
    card->addFigure("Battles fought", to_string(ship.battles));
    card->addFigure("Storms weathered", to_string(ship.storms));
    card->addRow({actionsButton(session, QObject::tr("Correct")),
                  storyButton(session, ship.id, card), nullptr});
    return card;
}

Card* cardFor(Session& session, const Leader& leader) {
    const ByRank& scores = session.world().rules.leaders.score;
    Card* card = headed(session, leader.name, leader.kingdom, whereabouts(session.state(), leader));
    card->addFigure("Standing", capitalised(standingOf(session, leader)));
    if (leader.score < scores.legendary)
        card->addFigure(leader.score < scores.famous ? "Famous at" : "Legendary at",
                        to_string(leader.score < scores.famous ? scores.famous : scores.legendary));
    card->addFigure("Ships that he has brought", to_string(leader.shipsBrought));
    card->addRow({actionsButton(session, QObject::tr("Command or correct")),
                  storyButton(session, leader.id, card), nullptr});
    return card;
}

Card* cardFor(Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card(kingdom.name, Text::Heading);
    card->add(label(kingdom.player ? "Commanded by you" : "Played by the computer", Text::Muted));
    const Strength now = strengthOf(state, kingdom.id);
    const Strength full = establishmentOf(state, kingdom.id);
    card->addFigure("Capital", session.map()[kingdom.capital].name);
    card->addFigure("Ships, and ship value", fmt::format("{} of {}", now.ships, full.ships));
    card->addFigure("Units, and army value", fmt::format("{} of {}", now.units, full.units));
    card->addFigure("Builds", capitalised(wordFor(kingdom.builds)));
    for (const Stance stance : {Stance::War, Stance::Allied}) {
        std::vector<std::string> names;
        for (const Kingdom& other : state.kingdoms)
            if (other.id != kingdom.id && stanceOf(state, kingdom.id, other.id) == stance)
                names.push_back(other.name);
        if (!names.empty())
            card->addFigure(stance == Stance::War ? "At war with" : "Allied with", listed(names));
    }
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
