#include "ui/kingdoms/realm_cards.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/chronicle/words.h"
#include "ui/diary/lives.h"
#include "ui/forms/forms.h"
#include "ui/paint/ink.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include <fmt/ranges.h>

namespace periplus::ui {
namespace {

void addStances(Card& card, const Campaign& state, KingdomId kingdom) {
    for (const Stance stance : {Stance::War, Stance::Allied}) {
        std::vector<std::string> names;
        for (const Kingdom& other : state.kingdoms)
            if (other.id != kingdom && stanceOf(state, kingdom, other.id) == stance)
                names.push_back(other.name);
        if (!names.empty())
            card.addFigure(stance == Stance::War ? "At war with" : "Allied with", listed(names));
    }
}

void addVictory(Card& card, const Session& session, KingdomId kingdom) {
    const Campaign& state = session.state();
    std::map<int, std::vector<std::string>> ways;
    for (const Prize& prize : state.prizes)
        if (prize.kingdom == kingdom)
            ways[prize.way].push_back(
                session.map()[prize.place].name +
                (allied(state, kingdom, ownerOf(state, prize.place)) ? " ✓" : ""));
    if (state.status().winner == kingdom) card.add(label("It has won the war.", Text::Strong));
    for (const auto& [way, places] : state.status().winner ? decltype(ways)() : ways)
        card.addFigure(way == 1 ? "Wins by holding" : "or", listed(places));
}

QCheckBox* policy(Session& session, const QString& text, bool on,
                  const std::function<action::Decree(bool)>& decree) {
    auto* box = new QCheckBox(text);
    box->setChecked(on);
    box->setEnabled(!session.game().whyNot(decree(!on)));
    QObject::connect(box, &QCheckBox::clicked, &session,
                     [&session, decree](bool now) { session.act(decree(now)); });
    return box;
}

std::string cardsText(int cards) {
    return counted(cards, "card", "cards");
}

} // namespace

Card* realmCard(Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card(kingdom.name, Text::Heading);
    if (kingdom.ended) {
        card->add(label("This state has ended.", Text::Muted));
        return card;
    }
    const std::string kind = kingdom.origin == Origin::Settled
                                 ? fmt::format("{} of {}", capitalised(nameOf(kingdom.realm)),
                                               isTrader(state, kingdom.id) ? "traders" : "raiders")
                                 : capitalised(nameOf(kingdom.origin));
    card->add(label(kind + (kingdom.player ? ", commanded by you" : ", played by the computer"),
                    Text::Muted));
    if (const Leader* ruler = state.leaders.find(kingdom.ruler))
        card->addFigure("Ruler", ruler->name);
    card->addFigure("Capital", session.map()[kingdom.capital].name);
    const Strength now = strengthOf(state, kingdom.id);
    const Strength full = establishmentOf(session.world().rules, state, kingdom.id);
    const bool known = session.game().lens().knows(kingdom.id);
    card->addFigure(known ? "Ships, and ship value" : "Ships seen, and ship value",
                    fmt::format("{} of {}", now.ships, full.ships));
    card->addFigure(known ? "Units, and army value" : "Units seen, and army value",
                    fmt::format("{} of {}", now.units, full.units));
    card->addFigure("Builds", capitalised(wordFor(kingdom.builds)));
    addStances(*card, state, kingdom.id);
    addVictory(*card, session, kingdom.id);
    // This spring's aim is part of the sealed orders.
    const bool sealed = state.status().phase == Phase::Orders &&
                        kingdom.aimSince == state.status().years &&
                        state.now().season == Season::Spring;
    if (kingdom.aim && !kingdom.player && !sealed && ownerOf(state, kingdom.aim) != kingdom.id)
        card->addFigure("Aims at", session.map()[kingdom.aim].name);
    return card;
}

Card* courtCard(Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card("Leaders");
    for (const Leader& leader : state.leaders) {
        if (leader.kingdom != kingdom.id) continue;
        const std::string title = leader.id == kingdom.ruler ? ", the ruler" : "";
        QPushButton* name = withRole(
            button(literal(leader.name + title + (leader.id == kingdom.heir ? ", the heir" : "")),
                   "story",
                   [&session, id = leader.id, card] { showLife(session, Subject::of(id), card); }),
            "link");
        const action::Decree naming{.kingdom = kingdom.id, .heir = leader.id};
        card->addRow({name, nullptr});
        if (kingdom.player && leader.id != kingdom.ruler && leader.id != kingdom.heir)
            static_cast<QBoxLayout*>(card->layout()->itemAt(card->layout()->count() - 1))
                ->addWidget(unless(session.game().whyNot(naming),
                                   withRole(button(QObject::tr("name as heir"), "heir",
                                                   [&session, naming] { session.act(naming); }),
                                            "link")));
        card->add(label(fmt::format("{}, {}. Aged {}, {}; {}.", capitalised(nameOf(leader.office)),
                                    standingOf(session.world().rules, leader), ageOf(state, leader),
                                    traitsOf(leader), whereabouts(state, leader)),
                        Text::Muted));
    }
    return card;
}

Card* treasuryCard(Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card("Bank");
    card->addFigure("At " + session.map()[kingdom.bankAt].name,
                    session.game().lens().knows(kingdom.id) ? cardsText(kingdom.bank) : "unknown");
    for (const Tribute& tribute : state.tributes) {
        const std::string terms = fmt::format("{} a year, {} more", cardsText(tribute.cards),
                                              counted(tribute.years, "time", "times"));
        if (tribute.kingdom == kingdom.id)
            card->addFigure(
                "From " + (tribute.payer ? state.kingdoms[tribute.payer].name : "over the border"),
                terms);
        if (tribute.payer == kingdom.id)
            card->addFigure("To " + state.kingdoms[tribute.kingdom].name, terms);
    }
    if (!kingdom.player) return card;
    const KingdomId id = kingdom.id;
    const action::BuyCards buy{id, 1};
    card->add(label(
        fmt::format(
            "A card costs the administrator {} points, heals blight, and hires a unit or a ship.",
            session.world().rules.trade.pointsPerCard.value),
        Text::Muted));
    card->addRow({unless(session.game().whyNot(buy), button(QObject::tr("Buy a card"), "buyCard",
                                                            [&session, buy] { session.act(buy); })),
                  unless(session.game().whyNot(action::Hire{id, 1}),
                         button(QObject::tr("Hire…"), "hire",
                                [&session, id, card] { askHire(session, id, card->window()); })),
                  nullptr});
    card->add(policy(session, QObject::tr("Buy off nomads if we can"), kingdom.paysNomads,
                     [id](bool on) { return action::Decree{.kingdom = id, .payNomads = on}; }));
    card->add(policy(session, QObject::tr("Try to carry off a centre that we take"),
                     kingdom.movesCentres,
                     [id](bool on) { return action::Decree{.kingdom = id, .moveCentres = on}; }));
    return card;
}

Card* forcesCard(const Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card("Forces");
    const auto add = [&](const std::string& name, const std::string& strength,
                         const std::string& where) {
        card->addFigure(name, strength);
        card->add(label(capitalised(where), Text::Muted));
    };
    for (const Fleet& fleet : state.fleets)
        if (fleet.kingdom == kingdom.id)
            add(fleet.name, shipsText(fleet.size()), whereabouts(session.map(), fleet));
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom.id)
            add(army.name, unitsText(army.units), whereabouts(session.map(), state, army));
    return card;
}

Card* landsCard(const Session& session, const Kingdom& kingdom) {
    const Campaign& state = session.state();
    auto* card = new Card("Tribans, and the units and ships that each yields");
    for (const TribanId land : landsOf(state, kingdom.id)) {
        const Holding& holding = state.holdings[{land.value}];
        const Strength yield = yieldOf(session.world().rules, holding);
        std::vector<std::string> marks;
        if (holding.centre) marks.emplace_back("trade centre");
        if (holding.native != kingdom.id) marks.emplace_back("conquered");
        if (holding.blight > 0) marks.push_back(fmt::format("blight {}", holding.blight));
        if (isBesieged(state, land)) marks.emplace_back("besieged");
        card->addFigure(session.map()[land].name +
                            (marks.empty() ? "" : fmt::format(" ({})", fmt::join(marks, ", "))),
                        fmt::format("{} · {}", yield.units, yield.ships));
    }
    return card;
}

Card* reasonsCard(Session& session, const Kingdom& kingdom) {
    std::vector<LogEntry> reasons;
    session.attempt([&] { reasons = session.game().log({session.state().now().id.value - 4}); });
    std::erase_if(reasons, [&](const LogEntry& entry) {
        return entry.event.kind != EventKind(CourtEvent::Weighed) ||
               entry.event.kingdom != kingdom.id;
    });
    if (reasons.empty()) return nullptr;
    auto* card = new Card("What it weighed in " + dateText(reasons.back().term.date()));
    for (const LogEntry& entry : reasons)
        if (entry.term.id == reasons.back().term.id) card->add(label(entry.sentence));
    card->add(label("Worths are in ships. It draws lots among the plans that are nearly the best.",
                    Text::Muted));
    return card;
}

} // namespace periplus::ui
