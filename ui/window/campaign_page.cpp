#include "ui/window/campaign_page.h"

#include "core/base/algorithm.h"
#include "ui/battle/battle_panel.h"
#include "ui/battle/board_view.h"
#include "ui/common/charts.h"
#include "ui/common/widgets.h"
#include "ui/diary/diary_page.h"
#include "ui/history/history_page.h"
#include "ui/kingdoms/kingdoms_page.h"
#include "ui/log/dice_page.h"
#include "ui/log/log_strip.h"
#include "ui/map/map_view.h"
#include "ui/panels/force_list.h"
#include "ui/panels/inspector.h"
#include "ui/tables/pages.h"
#include "ui/tabletop/result_form.h"
#include "ui/window/phase_bar.h"
#include "ui/window/recap.h"

#include <QKeyEvent>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace periplus::ui {
namespace {

QWidget* forcesColumn(Session& session) {
    constexpr int seasonsCharted = 40;
    auto* chart = new StrengthChart;
    chart->setFixedHeight(110);
    auto* refresher = new WhenShown(chart, [&session, chart] {
        const int first = session.state().now().id.value - seasonsCharted;
        session.attempt(
            [&] { chart->setRows(session.game().ledger({.seasons = {first}}), session.state()); });
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);

    auto* column = new QWidget;
    column->setMinimumWidth(200);
    auto* parts = new QVBoxLayout(column);
    parts->setContentsMargins(0, 4, 0, 6);
    parts->addWidget(new ForceList(session), 1);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 0, 8, 0);
    foot->addWidget(label("Ships afloat", Text::Strong));
    foot->addWidget(chart);
    parts->addLayout(foot);
    return column;
}

/// The part at `stretching` takes whatever room the window gains.
QSplitter* splitter(Qt::Orientation way, const char* name, std::initializer_list<QWidget*> parts,
                    int stretching, const QList<int>& sizes) {
    auto* made = new QSplitter(way);
    made->setObjectName(name);
    made->setHandleWidth(1);
    made->setChildrenCollapsible(false);
    for (QWidget* part : parts) made->addWidget(part);
    made->setStretchFactor(stretching, 1);
    if (!made->restoreState(QSettings().value(name).toByteArray())) made->setSizes(sizes);
    return made;
}

} // namespace

CampaignPage::CampaignPage(Session& session)
    : session_(session), map_(session.game().hasCampaign() ? new MapView(session) : nullptr),
      hand_(new Hand(session)), board_(new BoardView(session, *hand_)),
      strip_(new LogStrip(session)), tabs_(new QTabBar), views_(new QStackedWidget) {
    const auto add = [this](const QString& name, QWidget* view) {
        tabs_->addTab(name);
        views_->addWidget(view);
    };
    hand_->setParent(this);
    add(map_ ? tr("Map") : tr("Board"), makeMapPage());
    if (map_) {
        add(tr("Forces"), forcesPage(session));
        add(tr("Losses"), lossesPage(session));
        add(tr("Diary"), diaryPage(session));
        add(tr("Dice"), dicePage(session));
    }
    add(tr("History"), historyPage(session));
    if (map_) add(tr("Kingdoms"), kingdomsPage(session));
    tabs_->setObjectName("views");
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int view) {
        dismissRecap();
        strip_->keepNote();
        views_->setCurrentIndex(view);
    });

    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: palette(mid);");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(rule);
    auto* layers = new QGridLayout;
    layers->addWidget(views_, 0, 0);
    if (map_ && session.undoLabel()) {
        recap_ = recap(session, [this] { setFocus(); });
        layers->addWidget(recap_, 0, 0);
    }
    column->addLayout(layers, 1);
    addDieKeys();
    strip_->setFocusProxy(this);
}

QWidget* CampaignPage::makeBar() {
    QPushButton* undo = button(tr("Undo"), "undo", [this] { session_.undo(); });
    QPushButton* redo = button(tr("Redo"), "redo", [this] { session_.redo(); });
    QPushButton* next = withRole(button({}, "next", [this] { goOn(); }), "main");
    next->setMinimumWidth(185);
    QPushButton* far = button(tr("Play on"), "playOn", [this] { playOn(); });
    far->setToolTip(tr("Give no more orders, until something needs you (Shift+Enter)"));
    auto* bar = new QWidget;
    bar->setProperty("role", "bar");
    bar->setAttribute(Qt::WA_StyledBackground);
    QHBoxLayout* line = row({phaseBar(session_), tabs_, undo, redo, far, next});
    line->setContentsMargins(14, 3, 10, 3);
    line->setSpacing(8);
    line->setStretch(0, 1);
    line->insertSpacing(2, 16);
    bar->setLayout(line);

    auto* refresher = new WhenShown(bar, [this, undo, redo, far, next] {
        for (const auto& [control, label] :
             {std::pair(undo, session_.undoLabel()), std::pair(redo, session_.redoLabel())}) {
            control->setEnabled(label.has_value());
            setPlainToolTip(control, label.value_or(""));
        }
        far->setVisible(session_.view().viewer() && !session_.game().fight());
        far->setEnabled(!session_.game().whyNot(action::PlayOn{}));
        next->setText(nextStep(session_).text + "  ⏎");
    });
    connect(&session_, &Session::changed, refresher, &WhenShown::request);
    return bar;
}

QWidget* CampaignPage::makeMapPage() {
    // Each stack shows the battle's part while one is on the hexes, and otherwise the campaign's.
    auto* middle = new QStackedWidget;
    auto* side = new QStackedWidget;
    middle->addWidget(board_);
    side->addWidget(new BattlePanel(session_, *hand_));
    if (map_) {
        auto* inspector = new Inspector(session_);
        connect(map_, &MapView::pointedAt, inspector, &Inspector::pointAt);
        splitters_.push_back(
            splitter(Qt::Horizontal, "mapColumns", {forcesColumn(session_), map_}, 1, {240, 700}));
        middle->addWidget(splitters_.back());
        side->addWidget(inspector);
    }
    const auto choose = [this, middle, side] {
        const int part = session_.game().fight() ? 0 : 1;
        setFocusProxy(part == 0 ? static_cast<QWidget*>(board_) : map_);
        if (part == middle->currentIndex()) return;
        middle->setCurrentIndex(part);
        side->setCurrentIndex(part);
        setFocus();
    };
    connect(&session_, &Session::changed, this, choose);
    choose();
    splitters_.push_back(splitter(Qt::Vertical, "mapRows", {middle, strip_}, 0, {500, 150}));
    splitters_.push_back(
        splitter(Qt::Horizontal, "mapInspector", {splitters_.back(), side}, 0, {900, 330}));
    return splitters_.back();
}

void CampaignPage::zoomBy(double factor) {
    session_.game().fight() ? board_->zoomBy(factor) : map_->zoomBy(factor);
}

void CampaignPage::showAll() {
    session_.game().fight() ? board_->showWholeBoard() : map_->showWholeMap();
}

/// While a die is awaited, a key of the top two rows is its face wherever the focus is, but for a
/// text box.
void CampaignPage::addDieKeys() {
    std::vector<QShortcut*> keys;
    for (const QChar key : QString("1234567890QWERTYUIOP"))
        keys.push_back(new QShortcut(QKeySequence(key), this, [this, face = countOf(keys) + 1] {
            session_.throwDie(face);
        }));
    const auto enable = [this, keys] {
        const DieRequest* request = session_.game().dieRequest();
        for (int i = 0; i < std::ssize(keys); ++i)
            keys[i]->setEnabled(request && !isDeck(request->die.sides) && i < request->die.sides);
    };
    connect(&session_, &Session::changed, this, enable);
    enable();
}

// A note belongs to the season in which it was written, so it is kept before play moves on.
void CampaignPage::goOn() {
    if (dismissRecap() || !strip_->keepNote()) return;
    tabs_->setCurrentIndex(0);
    setFocus();
    session_.select({});
    if (const std::optional<AnyAction> action = nextStep(session_).action)
        session_.act(*action);
    else if (session_.game().dieRequest())
        session_.throwDie(Answer::rollForMe);
    else if (session_.game().tableGame())
        askTableResult(session_, this);
    else
        Q_EMIT finished();
}

void CampaignPage::playOn() {
    if (dismissRecap() || !strip_->keepNote()) return;
    session_.select({});
    session_.act(action::PlayOn{});
}

bool CampaignPage::dismissRecap() {
    if (!recap_ || recap_->isHidden()) return false;
    recap_->hide();
    return true;
}

void CampaignPage::beginNote() {
    dismissRecap();
    tabs_->setCurrentIndex(0);
    strip_->beginNote();
}

void CampaignPage::nextFleet() {
    if (session_.game().fight()) return hand_->pickUpNext();
    const Campaign& state = session_.state();
    std::vector<Selection> own;
    for (const Fleet& fleet : state.fleets)
        if (state.kingdoms[fleet.kingdom].player) own.emplace_back(fleet.id);
    for (const Army& army : state.armies)
        if (state.kingdoms[army.kingdom].player && army.place) own.emplace_back(army.id);
    if (own.empty()) return;
    const auto next = std::ranges::upper_bound(own, session_.selection());
    session_.select(next == own.end() ? own.front() : *next);
}

bool CampaignPage::putAway() {
    for (const QSplitter* each : splitters_)
        QSettings().setValue(each->objectName(), each->saveState());
    return strip_->keepNote();
}

void CampaignPage::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (enter && event->modifiers().testFlag(Qt::ShiftModifier)) return playOn();
    if (enter && !event->isAutoRepeat()) return focused ? focused->click() : goOn();
    if (event->key() != Qt::Key_Escape) return QWidget::keyPressEvent(event);
    dismissRecap();
    session_.select({});
    setFocus();
}

} // namespace periplus::ui
