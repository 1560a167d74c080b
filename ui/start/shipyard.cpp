#include "ui/start/shipyard.h"

#include "core/base/algorithm.h"
#include "core/battle/galley/shipyard.h"
#include "core/formats/encounter_files.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"
#include "ui/start/recent_files.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace periplus::ui {
namespace {

namespace galley = battle::galley;

constexpr int usualBudget = 250'000;
constexpr int mostBudget = 100'000'000;
constexpr int mostBatches = 6;

/// One side's yard: a row for each batch of ships, and the sums.
class Slipway : public Card {
public:
    Slipway(const galley::Rules& rules, const QString& name, ShipClass first,
            std::function<void()> edited)
        : rules_(rules), edited_(std::move(edited)), name_(new QLineEdit(name)),
          budget_(new QSpinBox), rows_(cardStack()), sums_(label("", Text::Strong)) {
        name_->setAccessibleName(tr("The side's name"));
        name_->setMaxLength(40);
        budget_->setAccessibleName(tr("Budget"));
        budget_->setObjectName("budget");
        budget_->setRange(0, mostBudget);
        budget_->setSingleStep(10'000);
        budget_->setGroupSeparatorShown(true);
        budget_->setSuffix(tr(" gp"));
        budget_->setValue(usualBudget);
        more_ = button(tr("Another class"), "addBatch", [this] {
            fleet_.push_back(galley::Batch::of(rules_, ShipClass::Bireme));
            rebuild();
        });
        addRow({name_, label("Budget"), budget_, nullptr, more_});
        add(rows_);
        add(sums_);
        connect(name_, &QLineEdit::textChanged, this, edited_);
        connect(budget_, &QSpinBox::valueChanged, this, &Slipway::reckon);
        fleet_ = {galley::Batch::of(rules, first)};
        fleet_[0].count = mostAffordable(rules, fleet_, 0, usualBudget);
    }

    Encounter::Side side(int firstId) const {
        const std::string name = name_->text().trimmed().toStdString();
        if (!isName(name)) refuse("Each side needs a name.");
        return {.name = name, .units = launch(rules_, fleet_, budget_->value(), name, firstId)};
    }

    void rebuild() {
        auto* table = new QWidget;
        auto* grid = new QGridLayout(table);
        grid->setContentsMargins({});
        int column = 0;
        for (const char* heading :
             {"Ships", "Class", "Hull", "Crew", "Onagers", "Ballistae", "Marines", "", "Each"})
            grid->addWidget(label(heading, Text::Muted), 0, column++);
        grid->setColumnStretch(column - 1, 1);
        figures_.clear();
        for (int batch = 0; batch < countOf(fleet_); ++batch) addBatch(*grid, batch);
        restack(rows_, {table});
        more_->setEnabled(countOf(fleet_) < mostBatches);
        reckon();
    }

private:
    QSpinBox* number(const char* name, int batch, int galley::Batch::*field, int most) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(name);
        box->setRange(0, most);
        box->setValue(fleet_[batch].*field);
        connect(box, &QSpinBox::valueChanged, this, [this, batch, field](int value) {
            fleet_[batch].*field = value;
            reckon();
        });
        return box;
    }

    template <NamedEnum E>
    QComboBox* choice(const char* name, int batch, E galley::Batch::*field) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(name);
        for (const E each : valuesOf<E>()) box->addItem(qs(capitalised(wordFor(each))));
        box->setCurrentIndex(static_cast<int>(fleet_[batch].*field));
        connect(box, &QComboBox::currentIndexChanged, this, [this, batch, field](int index) {
            fleet_[batch].*field = static_cast<E>(index);
            if constexpr (std::same_as<E, ShipClass>) refit(fleet_[batch]);
            reckon();
        });
        return box;
    }

    /// A new class brings its own engines.
    void refit(galley::Batch& batch) {
        const galley::Batch fresh = galley::Batch::of(rules_, batch.shipClass);
        batch.onagers = fresh.onagers;
        batch.ballistae = fresh.ballistae;
        rebuild();
    }

    void addBatch(QGridLayout& grid, int batch) {
        using galley::Batch;
        const galley::ShipType& type = typeOf(rules_, fleet_[batch].shipClass);
        figures_.emplace_back(label(""), label(""));
        figures_.back().second->setWordWrap(false);
        QPushButton* fill = button(tr("Spend the rest"), "fill", [this, batch] {
            fleet_[batch].count = mostAffordable(rules_, fleet_, batch, budget_->value());
            rebuild();
        });
        QPushButton* remove = button(tr("Remove"), "remove", [this, batch] {
            fleet_.erase(fleet_.begin() + batch);
            rebuild();
        });
        int column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{
                 number("Ships", batch, &Batch::count, battle::mostUnits),
                 choice("Class", batch, &Batch::shipClass), choice("Hull", batch, &Batch::hull),
                 choice("Crew", batch, &Batch::crew),
                 number("Onagers", batch, &Batch::onagers, type.onagers),
                 number("Ballistae", batch, &Batch::ballistae, type.ballistae),
                 figures_.back().first, choice("Marines", batch, &Batch::marines),
                 figures_.back().second, fill, remove})
            grid.addWidget(part, batch + 1, column++);
    }

    void reckon() {
        for (int batch = 0; batch < countOf(fleet_); ++batch) {
            const galley::Fit fit = fitOut(rules_, fleet_[batch].ship());
            galley::Price each;
            each.add(rules_, fit);
            figures_[batch].first->setNum(fit.marines);
            figures_[batch].second->setText(qs(galley::goldText(each.cost())));
        }
        const galley::Price price = priceOf(rules_, fleet_);
        const std::int64_t left = budget_->value() - price.cost();
        using galley::goldText;
        sums_->setText(qs(fmt::format("Hulls {} and engines {}, with {} {}. Wages are {} a month, "
                                      "of which the marines have {}.",
                                      goldText(price.hulls), goldText(price.engines),
                                      goldText(std::abs(left)), left < 0 ? "too much" : "to spare",
                                      goldText(price.wages()), goldText(price.marines))));
        edited_();
    }

    galley::Rules rules_;
    std::function<void()> edited_;
    std::vector<galley::Batch> fleet_;
    QLineEdit* name_;
    QSpinBox* budget_;
    QPushButton* more_;
    QWidget* rows_;
    QLabel* sums_;
    std::vector<std::pair<QLabel*, QLabel*>> figures_; ///< each batch's marines and price
};

class Shipyard : public QDialog {
public:
    Shipyard(const Rulebook& rules, const std::function<void(const Encounter&)>& launch,
             QWidget* parent)
        : QDialog(parent), rules_(rules), problem_(label("", Text::Problem)),
          locale_(new QComboBox) {
        setObjectName("shipyard");
        setWindowTitle(tr("The shipyard"));
        setAttribute(Qt::WA_DeleteOnClose);
        const auto check = [this] { attempt([](const Encounter&) {}); };
        yards_ = {new Slipway(rules.galley, tr("Red"), ShipClass::Trireme, check),
                  new Slipway(rules.galley, tr("Blue"), ShipClass::Quinquereme, check)};
        locale_->setAccessibleName(tr("Where they meet"));
        locale_->addItems({tr("In open water"), tr("Off a coast"), tr("In a strait")});
        save_ = button(tr("Save as a file…"), "save", [this] { save(); });
        fight_ = withRole(button(tr("Fight as the first side"), "fight",
                                 [this, launch] {
                                     if (attempt(launch)) accept();
                                 }),
                          "main");
        auto* column = new QVBoxLayout(this);
        column->addWidget(label("Build two fleets for a battle under Galley. Each engine left "
                                "ashore makes room for more marines.",
                                Text::Muted));
        for (Slipway* yard : yards_) column->addWidget(yard);
        column->addStretch();
        column->addWidget(problem_);
        column->addLayout(row(
            {locale_, nullptr, button(tr("Close"), "close", [this] { reject(); }), save_, fight_}));
        for (Slipway* yard : yards_) yard->rebuild();
        resize(1100, 520);
    }

private:
    /// Uses the battle if it can be fought, and otherwise says why not.
    bool attempt(const std::function<void(const Encounter&)>& use) {
        problem_->clear();
        bool isSound = false;
        try {
            Encounter encounter{.id = "shipyard",
                                .rules = "galley",
                                .locale = static_cast<Locale>(locale_->currentIndex())};
            for (const int side : {0, 1})
                encounter.sides[side] = yards_[side]->side(countOf(encounter.sides[0].units) + 1);
            encounter.name = encounter.sides[0].name + " against " + encounter.sides[1].name;
            beginFight(rules_, encounter);
            isSound = true;
            use(encounter);
        } catch (const Refusal& refusal) {
            problem_->setText(refusal.what());
        }
        for (QPushButton* each : {save_, fight_}) each->setEnabled(isSound);
        return problem_->text().isEmpty();
    }

    void save() {
        const QString path = QFileDialog::getSaveFileName(this, tr("Save the battle"),
                                                          campaignFolder() + "/fleets.json",
                                                          tr("Encounters (*.json)"));
        if (!path.isEmpty())
            attempt([&](const Encounter& encounter) {
                writeFile(pathFrom(path.toStdString()), writeEncounter(encounter));
            });
    }

    Rulebook rules_;
    QLabel* problem_;
    QComboBox* locale_;
    QPushButton* save_;
    QPushButton* fight_;
    std::array<Slipway*, 2> yards_{};
};

} // namespace

void openShipyard(const Rulebook& rules, QWidget* parent,
                  const std::function<void(const Encounter&)>& launch) {
    (new Shipyard(rules, launch, parent))->open();
}

} // namespace periplus::ui
