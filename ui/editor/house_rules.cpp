#include "ui/editor/house_rules.h"

#include "core/base/algorithm.h"
#include "core/editor/rule_odds.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_writer.h"
#include "core/game/amendments.h"
#include "ui/editor/workshop.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableWidget>

namespace periplus::ui {
namespace {

constexpr std::string_view ownTables = "tables";

std::string partOf(const std::string& key) {
    return key.substr(0, key.find('.'));
}

QString titleOf(const std::string& key) {
    return qs(capitalised(key)).replace('_', ' ').replace('.', ": ");
}

QString withOdds(const std::string& value) {
    const std::string odds = oddsOfItem(value);
    return qs(odds.empty() ? value : fmt::format("{}  ({})", value, odds));
}

/// With the letters of data/rules.toml spelt out.
QString spelt(const std::string& remark) {
    static const QRegularExpression mark(R"((^|\. |; |but |All is )([PRHC])\b)");
    const std::map<QString, QString> words{
        {"P", "Printed"}, {"R", "Our reading"}, {"H", "House rule"}, {"C", "From ACKS"}};
    QString text = qs(remark);
    for (auto found = mark.match(text); found.hasMatch(); found = mark.match(text))
        text.replace(found.capturedStart(2), 1, words.at(found.captured(2)));
    return text;
}

class HouseRules : public Workshop {
public:
    HouseRules(const Library& library, Session& session, QWidget* parent)
        : Workshop(tr("House rules"), "houseRules", {1240, 820}, parent), session_(session),
          before_(session.game().rules()), rules_(before_), usual_(itemsOf(library.rulesText())) {
        for (const RuleItem& item : usual_)
            if (partOf(item.key) != "authority" && !contains(parts_, partOf(item.key)))
                parts_.push_back(partOf(item.key));
        parts_.emplace_back(ownTables);
        for (const std::string& part : parts_)
            list_->addItem(part == ownTables ? tr("Your own tables") : titleOf(part));
        furnish(makeContent(), {undo_, nullptr, closer(),
                                withRole(button(tr("Apply, from this season on"), "applyRules",
                                                [this] { apply(); }),
                                         "main")});
        connect(list_, &QListWidget::currentRowChanged, this, [this] { showPart(); });
        connect(items_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
            retype(cell->data(Qt::UserRole).toString().toStdString(), cell->text().toStdString());
        });
        connect(grid_, &QPlainTextEdit::textChanged, this, [this] { readGrid(); });
        connect(tableName_, &QComboBox::currentTextChanged, this, [this] { showOwnTable(); });
        list_->setCurrentRow(0);
    }

protected:
    bool hasUnkeptWork() const override {
        return !gridIsSound_ || !changedKeys(before_, rules_).empty();
    }

private:
    enum Place { Name, Yours, Odds, Usual, Remark };

    const std::string& part() const { return parts_.at(list_->currentRow()); }

    BattleTable* battleTable(Rulebook& rules) const {
        if (part() == "sea_battle") return &rules.seaBattle;
        return part() == "land_battle" ? &rules.landBattle : nullptr;
    }

    QLayout* makeContent() {
        list_->setObjectName("parts");
        list_->setAccessibleName(tr("The parts of the rules"));
        list_->setFixedWidth(170);
        items_->setObjectName("items");
        items_->setAccessibleName(tr("The numbers"));
        items_->setHorizontalHeaderLabels(
            {tr("Rule"), tr("Yours"), tr("Its odds"), tr("As Periplus came"), tr("Whose it is")});
        items_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        items_->horizontalHeader()->setStretchLastSection(true);
        items_->verticalHeader()->hide();
        items_->setEditTriggers(items_->editTriggers() | QAbstractItemView::SelectedClicked);
        for (const auto& [place, width] :
             {std::pair(Name, 220), {Yours, 210}, {Odds, 110}, {Usual, 220}})
            items_->setColumnWidth(place, width);
        grid_->setObjectName("grid");
        grid_->setAccessibleName(tr("The table"));
        grid_->setTabStopDistance(64);
        grid_->setLineWrapMode(QPlainTextEdit::NoWrap);
        tableName_->setObjectName("tableName");
        tableName_->setAccessibleName(tr("The table's name"));
        tableName_->setEditable(true);
        tableName_->setInsertPolicy(QComboBox::NoInsert);
        tableName_->lineEdit()->setPlaceholderText(tr("A name for a new table, or pick one"));
        odds_->setObjectName("odds");
        auto* column = new QVBoxLayout;
        for (QWidget* widget :
             std::initializer_list<QWidget*>{hint_, tableName_, grid_, items_, odds_})
            column->addWidget(widget, int{widget == grid_ || widget == items_});
        QHBoxLayout* both = row({list_});
        both->addLayout(column, 1);
        return both;
    }

    void showPart() {
        const bool own = part() == ownTables;
        const BattleTable* table = battleTable(rules_);
        if (own)
            hint_->setText(tr("Name the table, and write an entry on each line, one for each face "
                              "of the die. Roll the "
                              "table from the Dice menu. A table with no entries is removed."));
        else if (table)
            hint_->setText(tr("Type or paste the table: the ratios on the first line, as many as "
                              "you like, and then ten rows. L6: the larger force wins, and the "
                              "loser loses 6. S6: the smaller wins. D3: a draw. BW: a delay."));
        else if (part() == "procedures")
            hint_->setText(tr("These are house rules of ours. Write “auto” for one to run by "
                              "itself, “ask” to be asked for each outcome, or “off”."));
        else
            hint_->setText(
                tr("Type over a value under “Yours”. Empty it to get the usual one back."));
        const QSignalBlocker quietGrid(grid_);
        const QSignalBlocker quietName(tableName_);
        tableName_->setVisible(own);
        tableName_->clear();
        for (const auto& [name, entries] : rules_.tables) tableName_->addItem(qs(name));
        grid_->setVisible(own || table);
        items_->setVisible(!own);
        if (table) grid_->setPlainText(qs(gridOf(*table)));
        if (own) showOwnTable();
        gridIsSound_ = true;
        gridIsTouched_ = false;
        list_->setEnabled(true);
        grid_->setEnabled(!own || !tableName_->currentText().isEmpty());
        say("");
        showItems();
    }

    void showOwnTable() {
        const QSignalBlocker quiet(grid_);
        const auto table = rules_.tables.find(tableName_->currentText().trimmed().toStdString());
        grid_->clear();
        grid_->setEnabled(!tableName_->currentText().trimmed().isEmpty());
        if (table != rules_.tables.end())
            for (const std::string& entry : table->second) grid_->appendPlainText(qs(entry));
    }

    void showItems() {
        const QSignalBlocker quiet(items_);
        std::map<std::string, std::string> values;
        for (const RuleItem& item : itemsOf({"", writeRules(rules_)}))
            values[item.key] = item.value;
        int line = 0;
        for (const RuleItem& usual : usual_) {
            if (partOf(usual.key) != part() || !values.contains(usual.key) ||
                usual.key.ends_with("battle.rows") || usual.key.ends_with("battle.ratios") ||
                usual.key.ends_with("as_printed"))
                continue;
            showItem(line++, usual, values.at(usual.key));
        }
        items_->setRowCount(line);
        undo_->setEnabled(!earlier_.empty());
        showOdds();
    }

    void showItem(int line, const RuleItem& usual, const std::string& value) {
        items_->setRowCount(std::max(items_->rowCount(), line + 1));
        const QStringList texts{titleOf(usual.key.substr(part().size() + 1)), qs(value),
                                qs(oddsOfItem(value)), withOdds(usual.value), spelt(usual.remark)};
        for (int place = Name; place <= Remark; ++place) {
            if (!items_->item(line, place)) items_->setItem(line, place, new QTableWidgetItem);
            QTableWidgetItem* cell = items_->item(line, place);
            cell->setText(texts[place]);
            cell->setToolTip("<p>" + texts[place].toHtmlEscaped() + "</p>");
            cell->setData(Qt::UserRole, qs(usual.key));
            cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, place == Yours));
            QFont letters = font();
            letters.setBold(place <= Yours && value != usual.value);
            cell->setFont(letters);
        }
    }

    void showOdds() {
        const std::vector<Consequence> now = consequencesOf(before_, part());
        const std::vector<Consequence> then = consequencesOf(rules_, part());
        QStringList lines;
        for (std::size_t i = 0; i < now.size(); ++i)
            lines << qs(
                fmt::format("{}: {}{}", now[i].what, now[i].figure,
                            now[i].figure == then[i].figure ? "" : "  →  " + then[i].figure));
        odds_->setText(lines.join('\n'));
        odds_->setVisible(!lines.isEmpty());
    }

    void retype(const std::string& key, const std::string& text) {
        attempt([&] {
            Rulebook changed = withItem(
                rules_, key,
                text.empty() ? std::ranges::find(usual_, key, &RuleItem::key)->value : text);
            earlier_.push_back(std::exchange(rules_, std::move(changed)));
        });
        showItems();
    }

    /// A table that is half typed must be finished or undone, since leaving it would lose it.
    void readGrid() {
        if (!std::exchange(gridIsTouched_, true)) earlier_.push_back(rules_);
        undo_->setEnabled(true);
        gridIsSound_ = attempt([&] {
            Rulebook changed = rules_;
            if (BattleTable* table = battleTable(changed)) {
                *table = withGrid(*table, grid_->toPlainText().toStdString());
            } else {
                std::vector<std::string>& entries =
                    changed.tables[tableName_->currentText().trimmed().toStdString()] = {};
                for (const QString& line : grid_->toPlainText().split('\n'))
                    if (!line.trimmed().isEmpty()) entries.push_back(line.trimmed().toStdString());
            }
            rules_ = revised(rules_, changed);
        });
        list_->setEnabled(gridIsSound_);
        showOdds();
    }

    void apply() {
        setFocus();
        if (!gridIsSound_) return readGrid();
        if (attempt([&] {
                session_.amend([&](Game& game) { changeRules(game, revised(before_, rules_)); });
            }))
            accept();
    }

    Session& session_;
    Rulebook before_;
    Rulebook rules_;
    std::vector<Rulebook> earlier_;
    std::vector<RuleItem> usual_;
    std::vector<std::string> parts_;
    bool gridIsSound_ = true;
    bool gridIsTouched_ = false;
    QListWidget* list_ = new QListWidget;
    QTableWidget* items_ = new QTableWidget(0, Remark + 1);
    QPlainTextEdit* grid_ = new QPlainTextEdit;
    QComboBox* tableName_ = new QComboBox;
    QLabel* hint_ = label("");
    QLabel* odds_ = label("", Text::Strong);
    QPushButton* undo_ = button(tr("Undo"), "undoRule", [this] {
        rules_ = std::move(earlier_.back());
        earlier_.pop_back();
        showPart();
    });
};

} // namespace

void openHouseRules(const Library& library, Session& session, QWidget* parent) {
    (new HouseRules(library, session, parent))->open();
}

} // namespace periplus::ui
