#include "ui/battle/unit_cards.h"

#include "core/chronicle/words.h"
#include "core/game/hex_play.h"
#include "ui/common/charts.h"
#include "ui/paint/hex_board.h"

#include <QGridLayout>

#include <set>

namespace periplus::ui {
namespace {

using battle::OrderKind;

std::string wordsFor(Hand::Manner manner, bool atSea) {
    const auto [kind, aim] = manner;
    const std::string verb = capitalised(wordFor(kind));
    return atSea && (kind == OrderKind::Shoot || kind == OrderKind::Pitch)
               ? verb + ": " + nameOf(aim)
               : verb;
}

} // namespace

Card* unitCard(const battle::Fight& fight, int unit) {
    const battle::Setting& setting = fight.field().setting();
    const battle::Setting::Entrant& entrant = setting.entrants[unit];
    const Encounter::Unit& own = entrant.unit;
    auto* card = new Card(capitalised(own.name));
    card->setObjectName("sheet");
    card->add(label(
        fmt::format("{} · {}{}",
                    own.kingdom.empty() ? setting.encounter.sides[entrant.side].name : own.kingdom,
                    classText(entrant), own.flagship ? " · flagship" : ""),
        Text::Muted));
    const UnitFate fate = fight.field()[unit].fate;
    card->add(label(fate == UnitFate::Survived ? fight.describe(unit) : capitalised(nameOf(fate))));
    if (fate != UnitFate::Survived) return card;
    bool isFirst = true;
    for (const battle::SheetLine& line : fight.sheetOf(unit)) {
        card->addFigure(line.name, line.value);
        if (std::exchange(isFirst, false) && line.whole > 0)
            card->add(gaugeBar(line.left, line.whole, colourOf(setting.encounter, entrant.side)));
    }
    return card;
}

Card* aimCard(const battle::Fight& fight, const Hand& hand, const battle::Option& aim) {
    auto* card = new Card(describe(&fight, hand.actionFor(aim)));
    if (aim.order.kind == OrderKind::Ram)
        card->addFigure(
            "Strikes its",
            nameOf(battle::aspectOf(aim.order.facing, fight.field()[aim.order.target].facing)));
    if (aim.order.isAttack()) card->add(label(prospectText(fight.prospectOf(aim.order))));
    if (const std::string remark = fight.remarkOn(aim.order); !remark.empty())
        card->add(label(remark, Text::Muted));
    if (aim.cost > 0)
        card->addFigure(hand.units().size() > 1 ? "Points for each ship" : "Points",
                        std::to_string(aim.cost));
    return card;
}

Card* choicesCard(Hand& hand) {
    std::set<Hand::Manner> manners;
    std::vector<QPushButton*> buttons;
    for (const battle::Option& option : hand.options()) {
        const battle::Order& order = option.order;
        if (order.isAttack()) manners.emplace(order.kind, order.aim);
        if (!order.isDrill()) continue;
        buttons.push_back(button(qs(capitalised(wordFor(order.kind))), nameOf(order.kind).c_str(),
                                 [&hand, option] { hand.give(option); }));
        setPlainToolTip(buttons.back(), hand.fight().remarkOn(order));
    }
    if (manners.size() < 2) manners.clear();
    const bool atSea = hand.fight().field().setting().element == Element::Sea;
    for (const Hand::Manner& manner : manners) {
        const bool isChosen = hand.manner() == manner;
        buttons.push_back(button(qs(wordsFor(manner, atSea)),
                                 (nameOf(manner.first) + '-' + nameOf(manner.second)).c_str(),
                                 [&hand, manner, isChosen] {
                                     hand.attackBy(isChosen ? std::nullopt : std::optional(manner));
                                 }));
        if (isChosen) withRole(buttons.back(), "main");
    }
    if (buttons.empty()) return nullptr;
    auto* card = new Card;
    if (!manners.empty())
        card->add(label(hand.manner()
                            ? "A click on an enemy attacks in this way."
                            : "A click on an enemy takes the best attack, unless you choose one.",
                        Text::Muted));
    auto* grid = new QGridLayout(card->add(new QWidget));
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int i = 0; i < std::ssize(buttons); ++i) {
        buttons[i]->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(buttons[i], i / 2, i % 2);
    }
    return card;
}

} // namespace periplus::ui
