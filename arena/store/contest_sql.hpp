/// Runs a ContestStore's statements, one thread at a time.
#pragma once

#include "arena/store/connection.hpp"
#include "arena/store/contest_store.hpp"

namespace sungka::arena {

/// The columns of a result, read from left to right.
class SqlRow {
public:
    explicit SqlRow(SQLite::Statement& statement) : statement_(statement) {}

    template <class... Values>
    void read(Values&... values) {
        (read_one(values), ...);
    }

    template <class Value>
    Value next() {
        Value value{};
        read_one(value);
        return value;
    }

private:
    template <class Value>
    void read_one(Value& value) {
        if constexpr (requires { value.has_value(); }) {
            if (!statement_.isColumnNull(column_)) return read_one(value.emplace());
            ++column_;
        } else if constexpr (std::same_as<Value, std::string>) {
            value = statement_.getColumn(column_++).getString();
        } else if constexpr (std::same_as<Value, double>) {
            value = statement_.getColumn(column_++).getDouble();
        } else if constexpr (std::same_as<Value, Moment>) {
            value = Moment(Moment::duration(next<std::int64_t>()));
        } else {
            value = static_cast<Value>(statement_.getColumn(column_++).getInt64());
        }
    }

    SQLite::Statement& statement_;
    int column_ = 0;
};

/// Each function binds `values` to the statement's parameters, in order.
class ContestStore::Sql {
public:
    explicit Sql(Store::Connection& connection) : connection_(connection) {}

    template <class Work>
    auto use(Work work) {
        const std::scoped_lock lock(mutex);
        return connection_.use([&](SQLite::Database& database) {
            try {
                return work(database);
            } catch (const SQLite::Exception& error) {
                throw MachineError(path() + ": " + error.what());
            }
        });
    }

    /// Returns the number of rows changed.
    template <class... Values>
    int run(const std::string& text, const Values&... values) {
        return with(
            text, [](SQLite::Statement& statement) { return statement.exec(); }, values...);
    }

    /// For a table whose key is its row id. Returns that.
    template <class... Values>
    std::int64_t insert(const std::string& text, const Values&... values) {
        return use([&](SQLite::Database& database) -> std::int64_t {
            run(text, values...);
            return database.getLastInsertRowid();
        });
    }

    template <class Read, class... Values>
    auto all(Read read, const std::string& text, const Values&... values) {
        std::vector<std::invoke_result_t<Read, SqlRow>> rows;
        with(
            text,
            [&](SQLite::Statement& statement) {
                while (statement.executeStep()) rows.push_back(read(SqlRow(statement)));
            },
            values...);
        return rows;
    }

    template <class Read, class... Values>
    auto first(Read read, const std::string& text, const Values&... values) {
        return with(
            text,
            [&](SQLite::Statement& statement) {
                std::optional<std::invoke_result_t<Read, SqlRow>> row;
                if (statement.executeStep()) row.emplace(read(SqlRow(statement)));
                return row;
            },
            values...);
    }

    template <class Value, class... Values>
    std::optional<Value> value(const std::string& text, const Values&... values) {
        return first([](SqlRow row) { return row.next<Value>(); }, text, values...);
    }

    template <class Work, class... Values>
    auto with(const std::string& text, Work work, const Values&... values) {
        return use([&](SQLite::Database& database) {
            SQLite::Statement statement(database, text);
            [[maybe_unused]] int place = 0;
            (bind(statement, ++place, values), ...);
            return work(statement);
        });
    }

    const std::string& path() const { return connection_.path(); }

    std::recursive_mutex mutex;
    bool in_commit = false;

private:
    template <class Value>
    static void bind(SQLite::Statement& statement, int place, const Value& value) {
        if constexpr (requires { value.has_value(); }) {
            if (value) bind(statement, place, *value);
        } else if constexpr (std::same_as<Value, std::string> || std::same_as<Value, double>) {
            statement.bind(place, value);
        } else if constexpr (std::same_as<Value, Moment>) {
            bind(statement, place, value.time_since_epoch().count());
        } else {
            statement.bind(place, static_cast<std::int64_t>(value));
        }
    }

    Store::Connection& connection_;
};

/// For the key of a row that may be new: SQLite chooses one in place of null.
inline std::optional<std::int64_t> id_or_null(std::int64_t id) {
    return id > 0 ? std::optional(id) : std::nullopt;
}

}  // namespace sungka::arena
