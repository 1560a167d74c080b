#include "ui/editor/roster_dialog.h"

#include "core/base/algorithm.h"
#include "core/editor/rosters.h"
#include "core/game/amendments.h"
#include "ui/editor/workshop.h"
#include "ui/press/decoding.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace periplus::ui {
namespace {

class RosterDialog : public Workshop {
public:
    RosterDialog(Session& session, Document file, QWidget* parent)
        : Workshop(tr("Import a roster"), "roster", {820, 560}, parent), session_(session),
          file_(std::move(file)) {
        encoding_->setObjectName("encoding");
        encoding_->setAccessibleName(tr("Encoding"));
        for (const auto& [words, name] : {std::pair("UTF-8, or marked UTF-16", ""),
                                          {"Western European (Windows)", "windows-1252"},
                                          {"Central European (Windows)", "windows-1250"},
                                          {"Cyrillic (Windows)", "windows-1251"},
                                          {"Greek (Windows)", "windows-1253"},
                                          {"Turkish (Windows)", "windows-1254"},
                                          {"Western European (Mac)", "macintosh"},
                                          {"UTF-16 with no mark", "UTF-16LE"}})
            encoding_->addItem(words, name);
        table_->setAccessibleName(tr("The roster"));
        table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        furnish(row({table_}), {label("Encoding"), encoding_, nullptr, closer(), import_});
        connect(encoding_, &QComboBox::currentIndexChanged, this, [this] { preview(); });
        preview();
    }

private:
    void preview() {
        table_->setRowCount(0);
        import_->setEnabled(attempt([&] {
            roster_ = readRoster(decoded(file_, encoding_->currentData().toString().toStdString()));
            showRows();
            int count = 0;
            draftOf(session_.game()).play([&](const Turn& turn) { count = enrol(turn, roster_); });
            say(fmt::format("This adds {}.", enrolledText(roster_.kind, count)), false);
        }));
    }

    void showRows() {
        constexpr int mostShown = 500;
        std::vector<std::string> columns = roster_.columns;
        std::erase(columns, "");
        table_->setColumnCount(countOf(columns));
        table_->setRowCount(std::min(mostShown, countOf(roster_.lines)));
        for (int place = 0; place < countOf(columns); ++place)
            table_->setHorizontalHeaderItem(place,
                                            new QTableWidgetItem(qs(capitalised(columns[place]))));
        for (int line = 0; line < table_->rowCount(); ++line) {
            table_->setVerticalHeaderItem(
                line, new QTableWidgetItem(QString::number(roster_.lines[line].number)));
            for (int place = 0; place < countOf(columns); ++place)
                table_->setItem(line, place,
                                new QTableWidgetItem(qs(roster_.lines[line][columns[place]])));
        }
    }

    Session& session_;
    Document file_;
    Roster roster_;
    QComboBox* encoding_ = new QComboBox;
    QTableWidget* table_ = new QTableWidget;
    QPushButton* import_ = withRole(
        button(tr("Import"), "import",
               [this] {
                   if (attempt([&] {
                           session_.amend([&](Game& game) { importRoster(game, roster_); });
                       }))
                       accept();
               }),
        "main");
};

} // namespace

void openRoster(Session& session, const Path& path, QWidget* parent) {
    (new RosterDialog(session, readFile(path), parent))->open();
}

} // namespace periplus::ui
