#include "ui/history/history_page.h"

#include "core/base/algorithm.h"
#include "core/game/story.h"
#include "ui/common/widgets.h"
#include "ui/diary/publishing.h"
#include "ui/history/branch_list.h"
#include "ui/history/past_view.h"
#include "ui/log/log_view.h"
#include "ui/log/roll_cards.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

constexpr int frameMilliseconds = 700;

class HistoryPage : public QWidget {
public:
    explicit HistoryPage(Session& session) : session_(session), view_(new PastView(session)) {
        setLayout(row({branchList(session), makeStage(), makeMoments()}));
        layout()->setSpacing(0);
        auto* refresher =
            new WhenShown(this, [this] { session_.attempt([this] { offerReels(); }); });
        connect(&session, &Session::changed, refresher, &WhenShown::request);
        const auto doing = [this](void (HistoryPage::*work)()) {
            return [this, work] { session_.attempt([&] { (this->*work)(); }); };
        };
        connect(reels_, &QComboBox::currentIndexChanged, this, doing(&HistoryPage::loadReel));
        connect(slider_, &QSlider::valueChanged, this, doing(&HistoryPage::loadFrame));
        connect(list_, &QListWidget::currentRowChanged, this, doing(&HistoryPage::showMoment));
        connect(log_, &QListWidget::clicked, this, [this] {
            if (const LogEntry* entry = log_->currentEntry()) showRolls(session_, *entry, this);
        });
        clock_.callOnTimeout(this, [this] {
            slider_->setValue(slider_->value() + 1);
            if (slider_->value() == slider_->maximum() || !isVisible()) setPlaying(false);
        });
    }

private:
    QWidget* makeStage() {
        slider_->setObjectName("when");
        slider_->setAccessibleName(tr("The season or the turn"));
        slider_->setPageStep(4);
        date_->setObjectName("then");
        date_->setWordWrap(false);
        date_->setMinimumWidth(170);
        play_->setMinimumWidth(70);
        log_->setObjectName("pastLog");
        log_->setFixedHeight(140);
        QHBoxLayout* controls = row({play_, slider_, date_});
        controls->setContentsMargins(0, 4, 0, 4);
        controls->setSpacing(12);
        auto* stage = new QWidget;
        auto* column = new QVBoxLayout(stage);
        column->setContentsMargins({});
        column->addWidget(view_, 1);
        column->addLayout(controls);
        column->addWidget(log_);
        return stage;
    }

    QWidget* makeMoments() {
        reels_->setObjectName("reel");
        reels_->setAccessibleName(tr("What to replay"));
        reels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setObjectName("moments");
        list_->setAccessibleName(tr("Moments"));
        list_->setWordWrap(true);
        list_->setSpacing(2);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* side = new QWidget;
        side->setFixedWidth(270);
        auto* column = new QVBoxLayout(side);
        column->addWidget(label("Replay", Text::Strong));
        column->addWidget(reels_);
        column->addWidget(label("Moments", Text::Strong));
        column->addWidget(list_, 1);
        column->addWidget(button(tr("Branch from this moment…"), "branch", [this] {
            if (moment()) askToBranch(session_, *moment(), this);
        }));
        column->addWidget(save_);
        return side;
    }

    void setPlaying(bool playing) {
        if (playing && slider_->value() == slider_->maximum())
            slider_->setValue(slider_->minimum());
        playing ? clock_.start(frameMilliseconds) : clock_.stop();
        play_->setText(playing ? tr("Pause") : tr("Play"));
    }

    /// Null while the campaign itself is replayed.
    const HexBattle* battle() const {
        const int number = reels_->currentData().toInt();
        return number >= 0 && number < countOf(battles_) ? &battles_[number] : nullptr;
    }

    const Moment* moment() const {
        const int number = list_->currentRow();
        return number >= 0 && number < countOf(moments_) ? &moments_[number] : nullptr;
    }

    void offerReels() {
        const Game& game = session_.game();
        const QSignalBlocker quiet(reels_);
        battles_ = game.ask(&Annals::hexBattles);
        reels_->clear();
        if (game.hasCampaign()) reels_->addItem(tr("The campaign"), -1);
        for (int i = 0; i < countOf(battles_); ++i)
            reels_->addItem(qs(battles_[i].name +
                               (game.hasCampaign() ? ", " + yearText(battles_[i].term.year) : "")),
                            i);
        loadReel();
    }

    /// A battle opens at its start, and the campaign at the last season in which anything was done.
    void loadReel() {
        const QSignalBlocker quiet(slider_);
        setPlaying(false);
        save_->setVisible(!battle());
        if (battle()) {
            const std::vector<Moment> all = momentsOfBattle();
            slider_->setRange(0, all.empty() ? 0 : all.back().turn);
            slider_->setValue(0);
        } else {
            slider_->setRange(session_.state().status().pastSeasons + 1,
                              endOf(session_.game(), session_.state().now().id).term.id.value);
            slider_->setValue(slider_->maximum());
        }
        loadFrame();
    }

    std::vector<Moment> momentsOfBattle() const {
        std::vector<Moment> all = session_.game().ask(&Annals::moments, battle()->term.id);
        std::erase_if(all, [this](const Moment& each) { return each.battle != battle()->id; });
        return all;
    }

    void loadFrame() {
        const QSignalBlocker quiet(list_);
        const int frame = slider_->value();
        moments_ = battle() ? momentsOfTurn(frame) : momentsOfSeason(frame);
        list_->clear();
        for (const Moment& each : moments_) list_->addItem(qs(each.label));
        list_->setCurrentRow(list_->count() - 1);
        showMoment();
    }

    /// What the player or the computer did, between the opening and the end.
    static std::vector<Moment> labelled(std::optional<Moment> before, std::vector<Moment> steps,
                                        std::string_view period) {
        std::vector<Moment> moments;
        if (before) {
            before->label = fmt::format("As the {} opens", period);
            moments.push_back(*before);
        }
        for (Moment& step : steps) {
            if (step.label.empty() && &step != &steps.back() && &step != &steps.front()) continue;
            if (step.label.empty())
                step.label = &step == &steps.back() ? "What followed" : "The first dice";
            else if (step.label != "Begin")
                step.label = "After: " + step.label;
            moments.push_back(step);
        }
        return moments;
    }

    std::vector<Moment> momentsOfSeason(int season) const {
        std::vector<Moment> steps = session_.game().ask(&Annals::moments, SeasonId{season});
        steps.erase(std::ranges::unique(steps,
                                        [](const Moment& a, const Moment& b) {
                                            return a.battle != 0 && a.battle == b.battle;
                                        })
                        .begin(),
                    steps.end());
        std::optional<Moment> before;
        if (season > 1 && !steps.empty()) {
            before = endOf(session_.game(), {season - 1});
            before->term = steps.front().term;
        }
        return labelled(before, steps, "season");
    }

    std::vector<Moment> momentsOfTurn(int turn) const {
        const std::vector<Moment> all = momentsOfBattle();
        const auto [first, last] = std::ranges::equal_range(all, turn, {}, &Moment::turn);
        return labelled(first == all.begin() ? std::nullopt : std::optional(first[-1]),
                        {first, last}, "turn");
    }

    void showMoment() {
        if (!moment()) return;
        const Game::Past past = session_.game().recall(moment()->step);
        std::vector<LogEntry> events = eventsUpTo(session_.game(), *moment());
        const bool onHexes = battle() && past.fight;
        const int since = slider_->value() == 0 ? moments_.front().step - 1 : moments_.front().step;
        std::erase_if(events, [&](const LogEntry& entry) {
            return std::holds_alternative<CombatEvent>(entry.event.kind) != onHexes ||
                   (onHexes && entry.step <= since);
        });
        if (onHexes) {
            view_->showBoard(past.fight, events);
            date_->setText(slider_->value() == 0 ? tr("Deployment")
                                                 : tr("Turn %1").arg(slider_->value()));
        } else {
            view_->showMap(past.state, events);
            date_->setText(qs(dateText(moment()->term.date())));
        }
        log_->setEntries(std::move(events));
    }

    Session& session_;
    PastView* view_;
    QComboBox* reels_ = new QComboBox;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* date_ = label("", Text::Heading);
    QListWidget* list_ = new QListWidget;
    LogView* log_ = new LogView(LogView::Shows::Earliest);
    QPushButton* play_ = button(tr("Play"), "play", [this] { setPlaying(!clock_.isActive()); });
    QPushButton* save_ = button(tr("Save this map…"), "saveMap", [this] {
        if (moment()) askToSaveMap(session_, *moment(), this);
    });
    QTimer clock_;
    std::vector<HexBattle> battles_;
    std::vector<Moment> moments_;
};

} // namespace

QWidget* historyPage(Session& session) {
    return new HistoryPage(session);
}

} // namespace periplus::ui
