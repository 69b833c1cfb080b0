PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:27Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"start","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":null,"scoring":"pair","seed":"match-start","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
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
INSERT INTO games VALUES(1,1,0,0,0,1,'3,3,3,3/0/3,3,3,3/0 s open 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[123,86,46,29,72,43,25,42,23,20,42,21,41,21,41,21,41,21,40,22,20,41,39,39,39,40],"moves":[1,2,2,1,2,4,1,2,1,2,2,1,4,1,1,1,3,1,2,3,4,3,1,2,3,4],"sides":"snnsnnsnssnsnsnsnsnssnnnnn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'3,3,3,3/0/3,3,3,3/0 s open 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[41,22,41,21,41,56,24,42,22,20,41,21,40,20,40,20,40,25,42,22,20,41,40,39,39,39],"moves":[2,1,2,1,2,4,1,2,1,2,2,1,4,1,1,1,3,1,2,3,4,3,1,2,3,4],"sides":"snsnssnsnnsnsnsnsnsnnsssss"}');
INSERT INTO games VALUES(3,2,0,1,0,1,'3,3,3,3/0/3,3,3,3/0 s open 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[86,45,24,26,24,21,23,22,21,20,22,21,22,21,21,21,22,21,21,21,20,22,20,20,20,20],"moves":[1,2,2,1,2,4,1,2,1,2,2,1,4,1,1,1,3,1,2,3,4,3,1,2,3,4],"sides":"snnsnnsnssnsnsnsnsnssnnnnn"}');
INSERT INTO games VALUES(4,2,0,1,1,0,'3,3,3,3/0/3,3,3,3/0 s open 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[22,22,21,21,21,20,21,21,21,20,40,23,22,21,21,21,21,25,23,22,20,22,21,42,41,40],"moves":[2,1,2,1,2,4,1,2,1,2,2,1,4,1,1,1,3,1,2,3,4,3,1,2,3,4],"sides":"snsnssnsnnsnsnsnsnsnnsssss"}');
COMMIT;
