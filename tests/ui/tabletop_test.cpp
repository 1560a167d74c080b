#include "tests/support/arena.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/press/battle_sheet.h"
#include "ui/press/vassal.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QXmlStreamReader>

#include <zip.h>

#include <numbers>

namespace periplus::test {
namespace {

std::map<std::string, QByteArray> unzipped(const std::string& bytes) {
    std::map<std::string, QByteArray> files;
    zip_t* archive = zip_open_from_source(
        zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), ZIP_CHECKCONS, nullptr);
    zip_stat_t status;
    for (int index = 0; zip_stat_index(archive, index, 0, &status) == 0; ++index) {
        QByteArray& file = files[status.name] = QByteArray(static_cast<qsizetype>(status.size), 0);
        zip_file_t* open = zip_fopen_index(archive, index, 0);
        zip_fread(open, file.data(), status.size);
        zip_fclose(open);
    }
    zip_discard(archive);
    return files;
}

/// As VASSAL reads fields back.
QStringList fieldsOf(const QString& text, QChar separator) {
    QStringList fields{""};
    for (const QChar letter : text) {
        if (letter != separator)
            fields.back() += letter;
        else if (fields.back().endsWith('\\'))
            fields.back().back() = letter;
        else
            fields << "";
    }
    for (QString& field : fields)
        if (field.size() > 1 && field.startsWith('\'') && field.endsWith('\''))
            field = field.mid(1, field.size() - 2);
    return fields;
}

struct Tag {
    QString name;
    QXmlStreamAttributes attributes;
    QString text;
};

std::vector<Tag> elementsOf(const QByteArray& bytes) {
    std::vector<Tag> elements;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            elements.push_back({xml.name().toString().section('.', -1), xml.attributes()});
        if (xml.isCharacters() && !xml.isWhitespace()) elements.back().text += xml.text();
    }
    return xml.hasError() ? std::vector<Tag>() : elements;
}

struct Gamer : Player {
    Gamer() {
        atBattle(*this, 2);
        window.open(ui::qs(textOf(path())));
        press("resume");
    }

    void tick(int side, int row, int column) {
        auto* grid = find<QTableWidget>(QString("models%1").arg(side));
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->visualItemRect(grid->item(row, column)).center());
    }
};

} // namespace

class TabletopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModuleHasEveryCounterNamedPlacedAndFacing() {
        const std::array<std::string, 5> names{"A/2; x", "\\Back", "End\\", "'Quoted'",
                                               "<b>&\"Ἀργώ"};
        const Sandbox sandbox;
        const Game game = atBattle(sandbox, 2, Element::Sea, [&](Setup& setup) {
            for (Ship& ship : setup.state.ships) ship.name = names[ship.id.value % names.size()];
        });
        const Layout layout = layOut(game, tableGameOf(game));
        const auto files = unzipped(ui::vassalModuleOf(layout));
        QCOMPARE(elementsOf(files.at("moduledata")).size(), 5U);
        const std::vector<Tag> elements = elementsOf(files.at("buildFile.xml"));
        const auto first = [&](const char* name) {
            return std::ranges::find(elements, QString(name), &Tag::name);
        };
        QVERIFY(first("GlobalOptions") < first("Map") && first("Map") < first("HexGrid") &&
                first("HexGrid") < first("SetupStack"));
        const auto grid = [&](const char* key) {
            return first("HexGrid")->attributes.value(key).toDouble();
        };
        QCOMPARE_LT(std::abs(grid("dx") / grid("dy") - std::numbers::sqrt3 / 2), 1e-4);

        const battle::Field& field = layout.fight->field();
        QCOMPARE(elements.end() - first("SetupStack"), 2 * field.size());
        for (int unit = 0; unit < field.size(); ++unit) {
            const Tag& stack = first("SetupStack")[std::ptrdiff_t{2} * unit];
            const Tag& slot = (&stack)[1];
            const Hex hex = field.board().hexOf(field[unit].cell);
            QCOMPARE_LE(std::abs(stack.attributes.value("x").toInt() - grid("x0") -
                                 hex.column * grid("dx")),
                        0.51);
            QCOMPARE(stack.attributes.value("y").toDouble(),
                     grid("y0") + (hex.row + hex.column % 2 / 2.0) * grid("dy"));
            QCOMPARE(slot.attributes.value("gpid").toInt(), unit + 1);
            const QStringList command = fieldsOf(slot.text, '/');
            const QStringList traits = fieldsOf(command.at(2), '\t');
            const QStringList piece = fieldsOf(traits.at(1), ';');
            QVERIFY(command.size() == 4 && traits[0].startsWith("rotate;6;") && piece.size() == 5);
            QCOMPARE(piece[4].toStdString(), field.setting().entrants[unit].unit.name);
            QCOMPARE(fieldsOf(command[3], '\t')[0].toInt(), field[unit].facing);
            QVERIFY(!QImage::fromData(files.at("images/" + piece[3].toStdString())).isNull());
        }
    }

    void aSheetHasItsFivePartsOnEitherPaperUnderEachRuleset() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            const Sandbox sandbox;
            const Game game = atBattle(sandbox, 2, ruleset.element);
            TableGame table = tableGameOf(game);
            table.rules = ruleset.name;
            table.models = 2;
            for (const auto& [paper, box] :
                 {std::pair(ui::Paper::A4, "[0 0 595"), {ui::Paper::Letter, "[0 0 612"}})
                QCOMPARE(QByteArray::fromStdString(ui::battleSheetAsPdf(layOut(game, table), paper))
                             .count(QByteArray("/MediaBox ") + box),
                         5);
        }
    }

    void aCancelledFormChangesNothingAndAClosedOneIsKept() {
        Gamer player;
        const Campaign before = player.session().game().state();
        player.press("settle");
        player.tick(0, 0, 1);
        player.find<QPlainTextEdit>("report")->setPlainText("Never mind.");
        player.press("cancel");
        QVERIFY(!player.session().game().tableGame() && player.session().game().notes().empty());

        player.press("settle");
        player.tick(1, 1, 1);
        player.tick(1, 1, 3);
        player.find<QPlainTextEdit>("report")->setPlainText("A close thing.");
        player.find("resultForm")->close();
        QVERIFY(player.session().game().state() == before);

        player.press("next");
        QCOMPARE(player.find<QPlainTextEdit>("report")->toPlainText(), "A close thing.");
        QVERIFY(!player.find<QPushButton>("confirm")->isEnabled());
        player.find<QComboBox>("Result")->setCurrentIndex(1);
        VERIFY_HAS(player.read("resultForm"), "1 ship stronger");
        player.press("confirm");
        QVERIFY(!player.session().game().tableGame());
        const Diary diary = player.session().game().diary();
        QVERIFY(std::ranges::any_of(diary.blocks, [](const Diary::Block& block) {
            return block.text == "A close thing.";
        }));
    }

    void theTrayAtTheTableHasTheChosenRules() {
        Gamer player;
        player.session().change([](Game& game) {
            TableGame table = tableGameOf(game);
            table.rules = "classis";
            game.keepTableGame(table);
        });
        player.press("tableDice");
        QCOMPARE(player.find<QComboBox>("procedure")->currentText(), "CLASSIS: Ram");
        VERIFY_HAS(player.read("diceTray"), "The target sinks: 72.2%");
    }
};

PERIPLUS_SUITE(TabletopTest)

} // namespace periplus::test

#include "tabletop_test.moc"
