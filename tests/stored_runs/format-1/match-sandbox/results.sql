PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:28Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":{"accepted_missing":[],"memory_mb":512,"processes":128,"shown":[]},"scoring":"game","seed":"match-sandbox","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'first','f84619225140c1efa80f8cd7d968da6b1d7393f42661a2790e66ce1afe635f5e');
INSERT INTO bots VALUES(1,'second','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,0,0,0,1,'2,10,2,1,3/3/8,0,1,4,3/3 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[135,35,55,33,27,32,34,30,4994,77,34,54,41,29,59,42],"moves":[1,2,2,4,2,1,5,2,2,4,5,1,1,3,4,2],"sides":"ssnnnsnsnnnsnssn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'2,10,2,1,3/3/8,0,1,4,3/3 s play 1 0','0,0,0,0,0/27/0,0,0,0,0/13 - over 1 0',14,'normal','{"microseconds":[39,26,25,41,31,26,3200,81,31,38,26,1424,79,35,47,36,36,27,26],"moves":[2,2,3,1,3,5,2,2,3,1,3,5,1,3,3,4,3,5,1],"sides":"sssnnnsssnssnnsnsss"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'0,2,0,1,1/10/1,0,0,1,7/17 s play 1 0','0,0,0,0,0/14/0,0,0,0,0/26 - over 1 0',-12,'normal','{"microseconds":[993,44,77,41,39,2012,350,42,26],"moves":[2,3,4,1,1,5,3,5,1],"sides":"ssnsnsnnn"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'0,2,0,1,1/10/1,0,0,1,7/17 s play 1 0','0,0,0,0,0/16/0,0,0,0,0/24 - over 1 0',-8,'normal','{"microseconds":[87,7860,88,86,34,81,31,39],"moves":[4,2,2,2,4,4,3,5],"sides":"snsnsnsn"}');
COMMIT;
