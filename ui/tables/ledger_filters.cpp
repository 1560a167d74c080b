#include "ui/tables/ledger_filters.h"

#include "core/chronicle/words.h"
#include "ui/paint/ink.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace periplus::ui {
namespace {

using Items = std::vector<std::pair<std::string, QVariant>>;

/// The first item has no value, and leaves nothing out.
void fill(QComboBox* box, const QString& first, const Items& items) {
    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    QStringList texts{first};
    for (const auto& [text, value] : items) texts << qs(text);
    box->clear();
    box->addItems(texts);
    for (int i = 1; i < texts.size(); ++i) box->setItemData(i, items[i - 1].second);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

Items namesIn(const Game& game, std::string_view table) {
    Items items;
    for (const std::string& name : game.ask(&Annals::names, table, KingdomId{}))
        items.emplace_back(name, qs(name));
    return items;
}

} // namespace

LedgerFilters::LedgerFilters() {
    (new QFormLayout(this))->setContentsMargins({});
    arm_ = addBox(tr("Ledger of"));
    kingdom_ = addBox(tr("Kingdom"));
    fleet_ = addBox(tr("Fleet"));
    leader_ = addBox(tr("Leader"));
    class_ = addBox(tr("Class"));
    from_ = addBox(tr("From"));
    to_ = addBox(tr("To"));
    quiet_ = new QCheckBox(tr("Quiet seasons too"));
    static_cast<QFormLayout*>(layout())->addRow("", quiet_);
    connect(quiet_, &QCheckBox::toggled, this, &LedgerFilters::edited);
    connect(arm_, &QComboBox::currentIndexChanged, this,
            [this](int arm) { class_->setEnabled(arm == 0); });

    fill(arm_, tr("Ships"), {{"Army units", true}});
    Items classes;
    for (const ShipClass each : valuesOf<ShipClass>())
        classes.emplace_back(capitalised(wordFor(each)), static_cast<int>(each));
    fill(class_, tr("All"), classes);
}

QComboBox* LedgerFilters::addBox(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    static_cast<QFormLayout*>(layout())->addRow(name, box);
    connect(box, &QComboBox::currentIndexChanged, this, &LedgerFilters::edited);
    return box;
}

void LedgerFilters::offer(const Game& game) {
    Items kingdoms;
    for (const Kingdom& kingdom : game.state().kingdoms)
        kingdoms.emplace_back(kingdom.name, kingdom.id.value);
    fill(kingdom_, tr("All"), kingdoms);
    fill(fleet_, tr("All"), namesIn(game, Fleet::table));
    fill(leader_, tr("All"), namesIn(game, Leader::table));
    Items firsts;
    Items lasts;
    for (const Term& term : game.ask(&Annals::terms, Span{})) {
        if (firsts.empty() || term.season == Season::Winter)
            firsts.emplace_back(yearText(term.year), term.id.value);
        if (term.season == Season::Autumn) lasts.emplace_back(yearText(term.year), term.id.value);
    }
    fill(from_, tr("The start"), firsts);
    fill(to_, tr("Now"), lasts);
}

LedgerFilter LedgerFilters::filter() const {
    LedgerFilter filter{.arm = arm_->currentIndex() == 0 ? Arm::Ships : Arm::Units,
                        .kingdom = {kingdom_->currentData().toInt()},
                        .fleet = fleet_->currentData().toString().toStdString(),
                        .leader = leader_->currentData().toString().toStdString()};
    if (from_->currentIndex() > 0) filter.seasons.first = from_->currentData().toInt();
    if (to_->currentIndex() > 0) filter.seasons.last = to_->currentData().toInt();
    if (class_->currentIndex() > 0 && filter.arm == Arm::Ships)
        filter.shipClass = static_cast<ShipClass>(class_->currentData().toInt());
    return filter;
}

bool LedgerFilters::showsQuietSeasons() const {
    return quiet_->isChecked();
}

} // namespace periplus::ui
