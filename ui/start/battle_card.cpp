#include "ui/start/battle_card.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "ui/battle/battle_forecast.h"
#include "ui/common/widgets.h"
#include "ui/paint/camera.h"
#include "ui/paint/hex_board.h"
#include "ui/paint/pieces.h"

#include <QCheckBox>
#include <QComboBox>

namespace periplus::ui {
namespace {

QWidget* pictureOf(const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    constexpr QSize size(170, 170);
    auto* shown = new QLabel;
    shown->setAccessibleName(QObject::tr("The board, with both sides"));
    Camera camera{frameOf(field.board()), size};
    camera.centre = camera.frame.center();
    camera.scale =
        std::max(size.width() / camera.frame.width(), size.height() / camera.frame.height());
    QImage image = BoardPicture(field.board(), Ink::current(), 2 * camera.scale)
                       .render(camera.view(), size, shown->devicePixelRatioF());
    QPainter painter(&image);
    Pieces().paintAll(painter, camera.view(), fight);
    painter.end();
    shown->setPixmap(QPixmap::fromImage(image));
    return shown;
}

} // namespace

QWidget* battleCard(const Library& library, const std::string& nameOrPath,
                    const std::function<void(const BattleSetup&)>& begin) {
    const auto setup = std::make_shared<BattleSetup>(
        BattleSetup{library.battle(nameOrPath), library.rulesText(), {false, true}});
    const Rulebook rules = library.rules();
    Encounter& encounter = setup->encounter;
    const auto fight = within(nameOrPath, [&] { return beginFight(rules, encounter); });

    auto* choice = new QComboBox;
    choice->setAccessibleName(QObject::tr("Rules"));
    for (const battle::Ruleset& ruleset : battle::rulesetsFor(encounter.element()))
        choice->addItem(qs(ruleset.title), qs(ruleset.name));
    choice->setCurrentText(qs(battle::rulesetFor(encounter, encounter.rules).title));
    QWidget* odds = cardStack();
    const auto chooseRules = [setup, rules, choice, odds] {
        setup->encounter.rules = choice->currentData().toString().toStdString();
        restack(odds, {battleForecast(rules, setup->encounter)});
    };
    QObject::connect(choice, &QComboBox::currentIndexChanged, odds, chooseRules);
    chooseRules();

    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(label(encounter.name, Text::Heading));
    for (const int side : {0, 1}) {
        const Encounter::Side& fleet = encounter.sides[side];
        auto* box = new QCheckBox(literal(fmt::format(
            "{}, {}", fleet.name, forcesText(encounter.element(), countOf(fleet.units)))));
        box->setChecked(setup->players[side]);
        QObject::connect(box, &QCheckBox::toggled, box,
                         [setup, side](bool on) { setup->players[side] = on; });
        words->addWidget(box);
    }
    words->addWidget(odds);
    words->addLayout(row({choice, nullptr, button(QObject::tr("Fight"), "fight", [setup, begin] {
                              begin(*setup);
                          })}));

    auto* card = new Card;
    card->setObjectName(qs(nameOrPath));
    setPlainToolTip(card, encounter.summary);
    auto* both = new QWidget;
    QHBoxLayout* columns = row({pictureOf(*fight)});
    columns->setSpacing(12);
    columns->addLayout(words, 1);
    both->setLayout(columns);
    card->add(both);
    return card;
}

} // namespace periplus::ui
