#include "ui/tabletop/table_card.h"

#include "core/base/algorithm.h"
#include "ui/common/aside.h"
#include "ui/common/widgets.h"
#include "ui/diary/publishing.h"
#include "ui/forms/form.h"
#include "ui/log/dice_tray.h"
#include "ui/press/battle_sheet.h"
#include "ui/press/vassal.h"
#include "ui/tabletop/result_form.h"

#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace periplus::ui {
namespace {

/// Asks for the rules and the scale, and then saves or prints.
class SetUpDialog : public QDialog {
public:
    SetUpDialog(Session& session, TableGame table, QWidget* parent)
        : QDialog(parent->window()), session_(session), table_(std::move(table)),
          scale_(label("", Text::Muted)) {
        setObjectName("tableSetUp");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("To your own table"));
        const Encounter encounter = scaleOf(session.game(), table_).full();
        units_ = countOf(encounter.sides[0].units) + countOf(encounter.sides[1].units);
        Choices<std::string> rulesets;
        for (const battle::Ruleset& ruleset : battle::rulesetsFor(encounter.element()))
            rulesets.emplace_back(ruleset.title, ruleset.name);
        auto* fields = new Fields;
        rules_ = fields->choice(tr("Rules"), rulesets, table_.rules);
        // Losses that are on the form already were counted at its scale.
        const int models = table_.models == 0 ? units_ : table_.models;
        models_ = fields->number(encounter.element() == Element::Sea ? tr("Models that you own")
                                                                     : tr("Units that you own"),
                                 models, table_.hasLosses() ? models : 2,
                                 table_.hasLosses() ? models : units_);
        paper_ = fields->choice(tr("Paper"), usualPaper());
        connect(fields, &Fields::edited, this, &SetUpDialog::showScale);
        connect(&session, &Session::rewound, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->addWidget(label(encounter.name, Text::Heading));
        column->addWidget(label("The sheet has the story, the map, both orders of battle, the "
                                "rules on one page, counters and the enemy's plan.",
                                Text::Muted));
        column->addWidget(fields);
        column->addWidget(scale_);
        column->addLayout(
            row({button(tr("Cancel"), "cancel", [this] { reject(); }), nullptr,
                 button(tr("VASSAL module…"), "vassal", [this] { save("vmod"); }),
                 button(tr("Print…"), "print", [this] { print(); }),
                 withRole(button(tr("Save the sheet…"), "pdf", [this] { save("pdf"); }), "main")}));
        showScale();
    }

private:
    void showScale() {
        table_.rules = rules_();
        table_.models = models_() == units_ ? 0 : models_();
        session_.attempt([&] {
            const Scale scale = scaleOf(session_.game(), table_);
            std::vector<std::string> sides;
            for (const int side : {0, 1})
                sides.push_back(fmt::format(
                    "{} for the {} of {}", scale.encounter().sides[side].units.size(),
                    scale.full().sides[side].units.size(), scale.full().sides[side].name));
            scale_->setText(qs("That is " + listed(sides) + '.'));
        });
    }

    void save(const QString& ending) {
        QWidget* window = parentWidget();
        askWhere(session_, window, windowTitle(), {ending},
                 [&session = session_, window, table = table_, paper = paper_(),
                  isPdf = ending == "pdf"](const Path& path) {
                     runAside(
                         session, window, tr("Drawing the battle…"),
                         [=](Game& game, const Progress&) {
                             const Layout layout = layOut(game, table);
                             writeFile(path, isPdf ? battleSheetAsPdf(layout, paper)
                                                   : vassalModuleOf(layout));
                             game.keepTableGame(table);
                         },
                         [&session, path] { Q_EMIT session.wrote(qs(textOf(path))); });
                 });
        accept();
    }

    void print() {
        const auto printer = std::make_shared<QPrinter>();
        printer->setPageSize(pageSizeOf(paper_()));
        if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted) return;
        printer->setFullPage(true);
        runAside(session_, parentWidget(), tr("Printing…"),
                 [printer, table = table_](Game& game, const Progress&) {
                     printBattleSheet(*printer, layOut(game, table));
                     game.keepTableGame(table);
                 });
        accept();
    }

    Session& session_;
    TableGame table_;
    QLabel* scale_;
    int units_ = 0;
    Field<std::string> rules_;
    Field<int> models_;
    Field<Paper> paper_;
};

} // namespace

QWidget* tableCard(Session& session) {
    const TableGame* out = session.game().tableGame();
    auto* card = new Card(out ? "Out on your table" : "On your own table");
    if (out)
        card->add(
            label("The campaign waits for your result, for as long as you like.", Text::Muted));
    card->addRow(
        {button(QObject::tr("Battle sheet…"), "sheet",
                [&session, card] {
                    session.attempt([&] {
                        (new SetUpDialog(session, tableGameOf(session.game()), card))->open();
                    });
                }),
         button(QObject::tr("Enter the result…"), "settle",
                [&session, card] { askTableResult(session, card); })});
    if (!out) return card;
    card->addRow({button(QObject::tr("Dice and odds…"), "tableDice",
                         [&session, card, rules = out->rules] {
                             openDiceTray(session.game().rules(), session.game().phrases(),
                                          card->window(), rules);
                         }),
                  button(QObject::tr("Roll it after all"), "rollAnyway",
                         [&session] { session.act(action::Fight{}); })});
    return card;
}

} // namespace periplus::ui
