#include "ui/log/dice_tray.h"

#include "core/base/algorithm.h"
#include "core/campaign/leaders.h"
#include "core/campaign/sea/quarters.h"
#include "core/chronicle/roll_table.h"
#include "core/chronicle/tray.h"
#include "core/dice/seeded_dice.h"
#include "core/odds/sea_odds.h"
#include "ui/forms/form.h"

#include <QListWidget>
#include <QStackedWidget>

namespace periplus::ui {
namespace {

constexpr int mostShips = 1000;

QString tr(const char* text) {
    return QObject::tr(text);
}

/// Each gives a line of text, or refuses.
struct Procedure {
    std::function<std::string()> odds;
    std::function<std::string(Dice&)> roll;
};

std::string lossOdds(const Distribution& lost) {
    return fmt::format("Ships lost, on average: {:.2f}. None at all: {}.", lost.mean(),
                       percent(lost[0]));
}

Procedure anyDice(Fields& fields, const Rules&) {
    const auto text = fields.text(tr("Dice"), "2D6");
    return {[=] { return Amount::parse(text()).text() + ". Try D10, 3D6+2 or D100."; },
            [=](Dice& dice) {
                const Amount amount = Amount::parse(text());
                return fmt::format("{} comes to {}.", amount.text(),
                                   dice.sum(RollKind::Free, amount));
            }};
}

Procedure wind(Fields& fields, const Rules& rules) {
    const auto axis = fields.choice(tr("Trade wind"), WindAxis::NorthSouth);
    return {[=, &rules] {
                std::vector<std::string> parts;
                for (const auto& [from, chance] : windOdds(rules.wind, axis()))
                    parts.push_back(nameOf(from) + " " + percent(chance));
                return capitalised(listed(parts)) + ".";
            },
            [=, &rules](Dice& dice) { return throwWind(rules, axis(), dice).sentence; }};
}

Procedure storm(Fields& fields, const Rules& rules) {
    const auto ships = fields.number(tr("Ships"), 20, 0, mostShips);
    const auto units = fields.number(tr("Army units"), 0, 0, mostShips);
    const auto season = fields.choice(tr("Season"), Season::Autumn);
    const auto waters = fields.choice(tr("Waters"), Waters::Coastal);
    const auto moves = fields.number(tr("Moves"), 1, 1, 20);
    const auto exposure = [=] { return Exposure{season(), waters(), ships(), units()}; };
    return {
        [=, &rules] { return lossOdds(stormRisk(rules.storm, exposure(), moves()).ships); },
        [=, &rules](Dice& dice) { return throwStorms(rules, exposure(), moves(), dice).sentence; }};
}

Procedure quarters(Fields& fields, const Rules& rules) {
    const auto sum = fields.number(tr("Sum of the terms"), 0, -10, 10);
    return {[=, &rules] {
                return "It stays " + percent(stayChance(rules.quarters, sum())) + " of the time.";
            },
            [=, &rules](Dice& dice) {
                return rollToStay(rules.quarters, sum(), dice) ? "The fleet stays."
                                                               : "The fleet runs for a haven.";
            }};
}

Procedure beach(Fields& fields, const Rules& rules) {
    const auto ships = fields.number(tr("Ships"), 20, 1, mostShips);
    const auto withArmy = fields.tick(tr("With its own army"));
    return {
        [=, &rules] { return lossOdds(beachRisk(rules.beach, ships(), withArmy())); },
        [=, &rules](Dice& dice) { return throwWinter(rules, ships(), withArmy(), dice).sentence; }};
}

Procedure seaBattle(Fields& fields, const Rules& rules) {
    const auto attacker = fields.number(tr("Attacker's ships"), 20, 1, mostShips);
    const auto attackerLeader = fields.choice(tr("Attacker's leader"), Rank::None);
    const auto defender = fields.number(tr("Defender's ships"), 20, 1, mostShips);
    const auto defenderLeader = fields.choice(tr("Defender's leader"), Rank::None);
    const auto navies = [=] {
        return Navies{Navy{attacker(), attackerLeader()}, Navy{defender(), defenderLeader()}};
    };
    return {[=, &rules] {
                const BattleOdds odds = battleOdds(rules.seaBattle, navies());
                return fmt::format(
                    "The attacker wins {}, and the defender {}. A draw {}, a delay {}.",
                    percent(odds.wins[0]), percent(odds.wins[1]), percent(odds.draw),
                    percent(odds.delay));
            },
            [=, &rules](Dice& dice) { return throwSeaBattle(rules, navies(), dice).sentence; }};
}

Procedure leaderFate(Fields&, const Rules& rules) {
    return {[] { return "For a leader whose ship is sunk or burnt."; },
            [&rules](Dice& dice) {
                return rollToDrown(rules.leaders, dice) ? "He drowns." : "He is rescued.";
            }};
}

Procedure tabletop(Fields& fields, const battle::Procedure& procedure) {
    std::vector<Field<int>> questions;
    for (const battle::Question& question : procedure.questions) {
        Choices<int> choices;
        for (const std::string& choice : question.choices)
            choices.emplace_back(choice, countOf(choices));
        questions.push_back(
            choices.empty()
                ? fields.number(qs(question.name), question.usual, question.least, question.most)
                : fields.choice(qs(question.name), choices, question.usual));
    }
    const auto answers = [questions] {
        std::vector<int> given;
        for (const Field<int>& question : questions) given.push_back(question());
        return given;
    };
    return {[=] { return procedure.odds(answers()); },
            [=](Dice& dice) { return procedure.roll(answers(), dice) + '.'; }};
}

class DiceTray : public QDialog {
public:
    DiceTray(Rulebook rules, Phrases phrases, QWidget* parent, std::string_view only)
        : QDialog(parent), rules_(std::move(rules)), phrases_(std::move(phrases)) {
        setObjectName("diceTray");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(QObject::tr("Dice tray"));
        if (only.empty()) addCampaignProcedures();
        for (const battle::Ruleset& ruleset : battle::rulesets())
            if (only.empty() || ruleset.name == only)
                for (const battle::Procedure& procedure : ruleset.tabletop(rules_).procedures)
                    add(qs(ruleset.title) + ": " + qs(procedure.name),
                        [&](Fields& fields, const Rules&) { return tabletop(fields, procedure); });
        if (!only.empty()) add("Any dice", anyDice);
        kinds_->setMaxVisibleItems(kinds_->count());
        odds_->setObjectName("odds");
        kinds_->setObjectName("procedure");
        kinds_->setAccessibleName(QObject::tr("What to roll"));
        connect(kinds_, &QComboBox::currentIndexChanged, this, [this] { showOdds(); });
        rollButton_->setDefault(true);
        rolls_->setIconSize(dieIconSize);
        rolls_->setWordWrap(true);
        result_->setObjectName("result");

        auto* settings = new Card;
        settings->setFixedWidth(340);
        for (QWidget* part : std::initializer_list<QWidget*>{kinds_, pages_, odds_, rollButton_})
            settings->add(part);
        auto* outcome = new QVBoxLayout;
        outcome->addWidget(result_);
        outcome->addWidget(rolls_, 1);
        auto* columns = new QHBoxLayout(this);
        columns->addWidget(settings);
        columns->addLayout(outcome, 1);
        resize(800, 380);
        showOdds();
    }

private:
    void addCampaignProcedures() {
        add("Any dice", anyDice);
        add("Wind", wind);
        add("Storm", storm);
        add("Winter quarters", quarters);
        add("Winter on a beach", beach);
        add("Sea battle", seaBattle);
        add("A leader's fate", leaderFate);
    }

    void add(const QString& name, const std::function<Procedure(Fields&, const Rules&)>& make) {
        auto* fields = new Fields;
        procedures_.push_back(make(*fields, rules_));
        kinds_->addItem(name);
        pages_->addWidget(fields);
        connect(fields, &Fields::edited, this, [this] { showOdds(); });
    }

    void showOdds() {
        pages_->setCurrentIndex(kinds_->currentIndex());
        try {
            odds_->setText(qs(procedures_.at(kinds_->currentIndex()).odds()));
            rollButton_->setEnabled(true);
        } catch (const Refusal& refusal) {
            odds_->setText(refusal.what());
            rollButton_->setEnabled(false);
        }
    }

    void roll() {
        const OwnDice none;
        std::vector<Roll> rolls;
        TypedDice dice(none, dice_, rolls);
        result_->setText(qs(procedures_.at(kinds_->currentIndex()).roll(dice)));
        rolls_->clear();
        for (const Roll& thrown : rolls)
            new QListWidgetItem(dieIcon(thrown.sides, thrown.face),
                                qs(rollText(rules_, phrases_, thrown)), rolls_);
    }

    Rulebook rules_;
    Phrases phrases_;
    SeededDice dice_{freshSeed()};
    std::vector<Procedure> procedures_;
    QComboBox* kinds_ = new QComboBox;
    QStackedWidget* pages_ = new QStackedWidget;
    QLabel* odds_ = label("", Text::Muted);
    QPushButton* rollButton_ =
        withRole(button(QObject::tr("Roll"), "roll", [this] { roll(); }), "main");
    QLabel* result_ = label("These dice do not touch the campaign.", Text::Heading);
    QListWidget* rolls_ = new QListWidget;
};

} // namespace

void openDiceTray(const Rulebook& rules, const Phrases& phrases, QWidget* parent,
                  std::string_view ruleset) {
    (new DiceTray(rules, phrases, parent, ruleset))->show();
}

} // namespace periplus::ui
