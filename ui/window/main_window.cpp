#include "ui/window/main_window.h"

#include "core/chronicle/words.h"
#include "core/dice/stream.h"
#include "ui/common/widgets.h"
#include "ui/editor/world_editor.h"
#include "ui/paint/glyphs.h"
#include "ui/start/recent_files.h"
#include "ui/start/start_page.h"
#include "ui/window/banner.h"
#include "ui/window/campaign_page.h"
#include "ui/window/menu_bar.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QScreen>
#include <QSettings>

#include <spdlog/spdlog.h>

namespace periplus::ui {
namespace {

QIcon programIcon() {
    return QPixmap::fromImage(picture({64, 64}, 1, [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x1f5f96));
        painter.drawRoundedRect(2, 2, 60, 60, 12, 12);
        painter.setBrush(Qt::white);
        paintGalley(painter, {8, 16, 48, 32});
    }));
}

RecentFile summaryOf(const Session& session) {
    const Campaign& state = session.state();
    std::vector<std::string> sides;
    const battle::Fight* fight = session.game().fight().get();
    for (const Kingdom& kingdom : state.kingdoms)
        if (kingdom.player) sides.push_back(kingdom.name);
    return {QFileInfo(qs(textOf(session.path()))).absoluteFilePath(), qs(state.status().title),
            qs(session.game().hasCampaign()
                   ? dateText(state.now().date()) + (sides.empty() ? "" : ", as " + listed(sides))
                   : promptFor(*fight))};
}

} // namespace

MainWindow::MainWindow(Library library, Files files)
    : library_(std::move(library)), files_(std::move(files)), banner_(new Banner) {
    setWindowIcon(programIcon());
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(10, 40)));
}

// Every view refers to the session, so they go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete content_;
}

bool MainWindow::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        spdlog::warn("Not done: {}", error.what());
        banner_->say(error.what());
        return false;
    }
}

// The old content may be in the middle of the click that replaces it. It is deleted later, and
// its session after it.
void MainWindow::replace(QWidget* content, std::unique_ptr<Session> session) {
    if (session_) {
        session_->watchFile(false);
        session_->blockSignals(true);
        connect(content_, &QObject::destroyed, session_.release(), &QObject::deleteLater);
    }
    if (content_) {
        content_->hide();
        content_->setParent(nullptr);
        content_->deleteLater();
    }
    content_ = content;
    page_ = qobject_cast<CampaignPage*>(content);
    session_ = std::move(session);
    banner_->dismiss();
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, content, 1);
    setMenuBar(makeMenuBar(*this));
    setWindowTitle(session_
                       ? QFileInfo(summaryOf(*session_).path).completeBaseName() + " – Periplus"
                       : "Periplus");
    content->show();
    content->setFocus();
}

/// If a note cannot be stored the player is stopped once, so that he can copy it.
bool MainWindow::putAway() {
    if (!session_) return true;
    remember(summaryOf(*session_));
    if (page_->putAway() || warnedOfNote_) {
        warnedOfNote_ = false;
        return true;
    }
    warnedOfNote_ = true;
    banner_->say(
        tr("Your note could not be stored. Copy it somewhere safe, and then try again to leave."));
    return false;
}

void MainWindow::showStartPage(const QString& scenarioFile) {
    if (!putAway()) return;
    auto* start = new StartPage(library_, scenarioFile);
    connect(start, &StartPage::openChosen, this, &MainWindow::open);
    connect(start, &StartPage::browseChosen, this, &MainWindow::browse);
    connect(start, &StartPage::scenarioFileChosen, this, &MainWindow::browseScenarios);
    connect(start, &StartPage::mapWanted, this, [this](MapSource source) {
        openMapMaker(library_, source, this, [this](const Setup& setup) { edit(setup); });
    });
    connect(start, &StartPage::editChosen, this, &MainWindow::edit);
    connect(start, &StartPage::beginChosen, this, &MainWindow::begin);
    connect(start, &StartPage::fightChosen, this, &MainWindow::fight);
    connect(start, &StartPage::failed, this, [this](const QString& cause) { banner_->say(cause); });
    replace(start, nullptr);
    if (!start->problem().isEmpty()) banner_->say(start->problem());
}

void MainWindow::open(const QString& path) {
    if (isEncounterFile(path) || path.endsWith(".toml", Qt::CaseInsensitive) ||
        path.endsWith(qs(parcelExtension), Qt::CaseInsensitive))
        return showStartPage(path);
    if (!putAway()) return;
    std::unique_ptr<Session> session;
    try {
        session = std::make_unique<Session>(toPath(path), files_, library_.phrases());
    } catch (const std::exception& error) {
        if (!content_) showStartPage();
        return banner_->say(error.what());
    }
    connect(session.get(), &Session::failed, banner_, &Banner::say);
    connect(session.get(), &Session::wrote, banner_, &Banner::offerFile);
    connect(session.get(), &Session::changed, banner_, &Banner::dismiss);
    connect(session.get(), &Session::changed, this,
            [open = session.get(), last = QString()]() mutable {
                if (const RecentFile now = summaryOf(*open);
                    std::exchange(last, now.standing) != now.standing)
                    remember(now);
            });
    remember(summaryOf(*session));
    auto* page = new CampaignPage(*session);
    connect(page, &CampaignPage::finished, this, [this] { showStartPage(); });
    replace(page, std::move(session));
}

void MainWindow::edit(const Setup& setup) {
    attempt([&] {
        openWorldEditor(library_, setup, this,
                        [this](const QString& path) { showStartPage(path); });
    });
}

void MainWindow::begin(Setup setup) {
    setup.state.status().seed = freshSeed();
    create(setup.scenario.title,
           [&](Store& store) { Game::begin(store, library_.phrases(), setup); });
}

void MainWindow::fight(BattleSetup setup) {
    setup.seed = freshSeed();
    create(setup.encounter.name,
           [&](Store& store) { Game::begin(store, library_.phrases(), setup); });
}

void MainWindow::create(const std::string& title, const std::function<void(Store&)>& fill) {
    const QString path = freshCampaignPath(qs(title));
    QDir().mkpath(campaignFolder());
    if (attempt([&] { files_.create(toPath(path), fill); })) open(path);
}

void MainWindow::browse() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a campaign"), campaignFolder(),
                                     tr("Periplus campaigns (*.periplus);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

void MainWindow::browseScenarios() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Begin from a file"), campaignFolder(),
        tr("Scenarios and encounters (*.periplus-scenario *.toml *.json);;All files (*)"));
    if (!path.isEmpty()) showStartPage(path);
}

void MainWindow::paintEvent(QPaintEvent* event) {
    QMainWindow::paintEvent(event);
    if (!std::exchange(painted_, true))
        QTimer::singleShot(0, this, [] { spdlog::info("First frame"); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(putAway());
}

} // namespace periplus::ui
