#include "ui/log/roll_cards.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "ui/common/grid.h"
#include "ui/common/widgets.h"
#include "ui/panels/decision_cards.h"

#include <QDialog>
#include <QListWidget>

namespace periplus::ui {
namespace {

QWidget* diePicture(const Roll& roll) {
    auto* shown = new QLabel;
    shown->setAccessibleName(qs(isDeck(roll.sides)
                                    ? faceText(roll.sides, roll.face)
                                    : fmt::format("D{}: {}", roll.sides, roll.face)));
    shown->setFixedSize(dieIconSize);
    shown->setPixmap(dieIcon(roll.sides, roll.face, roll.typed));
    return shown;
}

void addOverruling(Card& card, Session& session, const LogEntry& entry, int index) {
    QWidget* faces =
        faceButtons(entry.event.rolls[index].sides, [&session, id = entry.id, index](int face) {
            session.overrule(id, index, face);
        });
    faces->hide();
    std::optional<std::string> reason;
    if (!session.game().canOverrule(entry.id))
        reason = "Only a die of your last turn can be changed. Undo back to it first.";
    card.addRow({unless(reason, button(QObject::tr("Overrule…"), "overrule",
                                       [faces] { faces->setVisible(faces->isHidden()); })),
                 nullptr});
    card.add(faces);
}

Card* rollCard(Session& session, const LogEntry& entry, int index) {
    const Roll& roll = entry.event.rolls[index];
    const Rulebook& rules = session.game().rules().asOf(roll.rules);
    const Phrases& phrases = session.game().phrases();
    const RollTable table = tableFor(rules, phrases, roll.die());
    auto* card = new Card;
    card->addRow({diePicture(roll), label(table.title, Text::Strong)});
    card->add(
        label(fmt::format("{}{}", sourceText(table.source), roll.typed ? " · your own die" : ""),
              Text::Muted));
    if (index == 0)
        for (const Factor& factor : entry.event.factors)
            card->addFigure(phrases.factors.at(nameOf(factor.kind)), signedText(factor.value));
    if (const BattleTable* battle = battleTableFor(rules, roll.kind)) {
        card->add(battleGrid(*battle, roll.column, roll.face));
        card->add(label(table.meaningOf(roll.face)));
    } else {
        card->add(rollGrid(table, roll.face));
    }
    addOverruling(*card, session, entry, index);
    return card;
}

/// Many dice in a grid, with the card of whichever is clicked.
QWidget* handful(Session& session, const LogEntry& entry) {
    auto* dice = new QListWidget;
    dice->setObjectName("handful");
    dice->setAccessibleName(QObject::tr("The dice"));
    dice->setViewMode(QListView::IconMode);
    dice->setMovement(QListView::Static);
    dice->setResizeMode(QListView::Adjust);
    dice->setIconSize(dieIconSize);
    dice->setFixedHeight(dieIconSize.height() * (entry.event.rolls.size() > 16 ? 5 : 3));
    for (const Roll& roll : entry.event.rolls) {
        auto* item = new QListWidgetItem(dieIcon(roll.sides, roll.face, roll.typed), {}, dice);
        item->setData(Qt::AccessibleTextRole, qs(fmt::format("D{}: {}", roll.sides, roll.face)));
        item->setSizeHint(dieIconSize + QSize(6, 6));
    }
    QWidget* chosen = cardStack();
    QObject::connect(
        dice, &QListWidget::currentRowChanged, chosen, [&session, entry, chosen](int index) {
            if (index >= 0)
                session.attempt([&] { restack(chosen, {rollCard(session, entry, index)}); });
        });
    dice->setCurrentRow(0);
    QWidget* both = cardStack();
    restack(both, {dice, chosen});
    return both;
}

} // namespace

std::vector<QWidget*> rollCards(Session& session, const LogEntry& entry) {
    constexpr int mostCards = 6;
    auto* heading = new Card(session.game().hasCampaign() ? dateText(entry.term.date()) : "");
    heading->add(label(entry.sentence))->setFont(serif(17));
    if (entry.event.rolls.empty()) heading->add(label("No die was thrown for this.", Text::Muted));
    std::vector<QWidget*> cards{heading};
    if (countOf(entry.event.rolls) > mostCards) {
        cards.push_back(handful(session, entry));
        return cards;
    }
    session.attempt([&] {
        for (int i = 0; i < countOf(entry.event.rolls); ++i)
            cards.push_back(rollCard(session, entry, i));
    });
    return cards;
}

void showRolls(Session& session, const LogEntry& entry, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("rolls");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The dice"));
    auto* column = new CardColumn;
    column->setCards(rollCards(session, entry));
    dialog->setLayout(row({column}));
    constexpr int width = 400;
    dialog->resize(width, std::min(column->widget()->heightForWidth(width) + 10, 680));
    QObject::connect(&session, &Session::changed, dialog, &QDialog::accept);
    dialog->open();
}

} // namespace periplus::ui
