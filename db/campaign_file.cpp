#include "db/campaign_file.h"

#include "db/annals.h"
#include "db/audit.h"
#include "db/cells.h"
#include "db/codec.h"
#include "db/history.h"
#include "db/notes.h"
#include "db/schema.h"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <cerrno>
#include <cstdio>

namespace periplus::db {
namespace {

std::string causeOf(const SQLite::Exception& error) {
    switch (error.getErrorCode() & 0xff) {
    case SQLITE_NOTADB: return "it is not a Periplus campaign";
    case SQLITE_BUSY: return "another program is using it. Try again in a moment";
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_READONLY:
        return error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED
                   ? "it has been moved or deleted"
                   : "it or its folder is read-only";
    case SQLITE_CANTOPEN: return "it or its folder does not allow that";
    case SQLITE_IOERR: return "the disk failed, or is full";
    default: return fmt::format("it is damaged ({})", error.what());
    }
}

/// Turns a failure of SQLite's into a message for the player.
template <class Work>
auto guarded(std::string_view verb, const Path& path, Work work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        spdlog::error("Cannot {} {}: {} ({})", verb, textOf(path), error.what(),
                      error.getExtendedErrorCode());
        const std::string message =
            fmt::format("Cannot {} {}: {}.", verb, textOf(path), causeOf(error));
        if (error.getErrorCode() == SQLITE_BUSY) throw Busy(message);
        throw Refusal(message);
    }
}

class SqliteStore final : public Store {
public:
    enum class Is { Stored, New };

    SqliteStore(const Path& path, Is is, std::chrono::milliseconds patience)
        : path_(path), connection_(path, patience), isNew_(is == Is::New) {
        if (isNew_) return;
        if (connection_.number("PRAGMA application_id") != applicationId)
            refuse("Cannot open {}: it is not a Periplus campaign.", textOf(path));
        if (const int version = connection_.number("PRAGMA user_version"); version != formatVersion)
            refuse("Cannot open {}: it has format {}, from {} version of Periplus. This one reads "
                   "format {}.",
                   textOf(path), version, version > formatVersion ? "a newer" : "an unknown",
                   formatVersion);
    }

    void read(const Work& work) override {
        guarded("read", path_, [&] { connection_.transaction("BEGIN", work); });
    }

    void write(const Work& work) override {
        guarded("write to", path_, [&] {
            connection_.transaction("BEGIN IMMEDIATE", [&] {
                if (isNew_) createSchema(connection_);
                if (isStale())
                    refuse("Another program has changed {}. Look at it again first.",
                           textOf(path_));
                connection_.run("UPDATE file SET writes = writes + 1");
                events_.index(work);
            });
        });
        ++writes_;
        isNew_ = false;
    }

    bool isStale() override { return storedWrites() != writes_; }
    void catchUp() override { writes_ = storedWrites(); }

    GameState present() override { return history_.present(); }
    Neighbours neighbours() override { return history_.neighbours(); }
    LastTurn lastTurn() override { return events_.turnFrom(history_.turnStart()); }
    void append(const Step& step) override { history_.append(step); }
    bool undo() override { return history_.undo(); }
    bool redo() override { return history_.redo(); }

    int addRevision(std::string_view kind, const std::string& text) override {
        return connection_.insert("INSERT INTO revision (kind, text) VALUES (?, ?)",
                                  {std::string(kind), text});
    }
    std::vector<int> revisions(std::string_view kind) override {
        return collect(connection_, "SELECT id FROM revision WHERE kind = ?", {std::string(kind)},
                       [](Row row) { return numberAt(row, 0); });
    }
    std::string revision(int id) override {
        return connection_.text("SELECT text FROM revision WHERE id = ?", {id});
    }

    Settings settings() override {
        return decodeSettings(connection_.text("SELECT settings FROM file"));
    }
    void setSettings(const Settings& settings) override {
        connection_.run("UPDATE file SET settings = ?", {encode(settings)});
    }

    int putNote(const Note& note, std::span<const Photograph> added) override {
        return writeNote(connection_, note, added);
    }

    int addBranch(const std::string& name, int tip) override {
        return history_.addBranch(name, tip);
    }
    void renameBranch(int id, const std::string& name) override { history_.renameBranch(id, name); }
    void switchTo(int branch) override { history_.switchTo(branch); }

    Annals& annals() override { return *annals_; }

    void audit() override {
        db::audit(connection_, history_);
        events_.during({}, Weight::Routine);
    }

private:
    int storedWrites() { return connection_.number("SELECT writes FROM file"); }

    Path path_;
    Connection connection_;
    EventLog events_{connection_};
    History history_{connection_, events_};
    std::unique_ptr<Annals> annals_ = makeAnnals(connection_, events_);
    bool isNew_;
    int writes_ = 0;
};

} // namespace

std::unique_ptr<Store> openStore(const Path& path, std::chrono::milliseconds patience) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        refuse("Cannot open {}: {}.", textOf(path), error ? error.message() : "it is not a file");
    spdlog::info("Opening {}", textOf(path));
    return guarded("open", path, [&] {
        return std::make_unique<SqliteStore>(path, SqliteStore::Is::Stored, patience);
    });
}

void createStore(const Path& path, const std::function<void(Store&)>& fill) {
    // Mode "x" fails if the file exists, with no moment between the look and the making.
    std::FILE* claimed = std::fopen(path.string().c_str(), "wx");
    if (!claimed && errno == EEXIST)
        refuse("{} exists already, and will not be overwritten.", textOf(path));
    if (!claimed)
        refuse("Cannot create {}: {}.", textOf(path), std::generic_category().message(errno));
    std::fclose(claimed);
    try {
        guarded("create", path, [&] {
            SqliteStore store(path, SqliteStore::Is::New, std::chrono::seconds(1));
            fill(store);
        });
    } catch (...) {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        throw;
    }
    spdlog::info("Created {}", textOf(path));
}

} // namespace periplus::db
