PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:25Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":4,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=7,shells=7,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"match-captures","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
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
INSERT INTO games VALUES(1,1,0,0,0,1,'1,13,0,1,13,13,1/16/1,12,4,0,13,0,1/9 s play 1 0','0,0,0,0,0,0,0/32/0,0,0,0,0,0,0/66 - over 1 0',-34,'normal','{"microseconds":[96,67,40,48,43,27,42,41,23,42,22,42,41,22,42,41,40,23,41,22],"moves":[1,2,1,3,5,1,6,7,1,2,3,3,5,1,6,7,2,2,1,3],"sides":"snsnnsnnsnsnnsnnnsns"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'1,13,0,1,13,13,1/16/1,12,4,0,13,0,1/9 s play 1 0','0,0,0,0,0,0,0/41/0,0,0,0,0,0,0/57 - over 1 0',-16,'normal','{"microseconds":[65,2670,76,35,818,39,28,24,23,22,21,20,22,21,21,21,21,24,23,24,21,21,23,21,22,21,21],"moves":[2,1,3,1,2,1,2,1,3,3,4,6,2,1,4,5,6,7,1,1,3,5,1,6,3,2,4],"sides":"snsnsnsnsnnnsnsnssnsssnsnsn"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'12,12,0,1,12,3,1/10/12,2,4,0,13,5,4/7 n play 1 0','0,0,0,0,0,0,0/32/0,0,0,0,0,0,0/66 - over 1 0',-34,'normal','{"microseconds":[62,84,51,33,69,41,28,21,42,21,41,21,42,21,41,21,20,5266,98,61,50,25,43,49,21,44],"moves":[2,1,2,1,2,2,1,1,2,1,3,1,2,3,2,1,1,3,5,1,2,5,2,6,7,2],"sides":"nsnsnnssnsnsnsnssnnsnsnssn"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'12,12,0,1,12,3,1/10/12,2,4,0,13,5,4/7 n play 1 0','0,0,0,0,0,0,0/42/0,0,0,0,0,0,0/56 - over 1 0',-14,'normal','{"microseconds":[19,43,19,41,18,41,18,41,40,19,41,18,17,17,41,40,18,46,40,21,18],"moves":[1,2,1,2,1,2,1,2,3,1,5,3,1,1,2,4,4,6,7,1,2],"sides":"nsnsnsnssnsnnnssnssnn"}');
INSERT INTO games VALUES(5,3,0,0,0,1,'0,5,0,13,0,1,14/28/0,1,8,3,0,5,2/18 s play 1 0','0,0,0,0,0,0,0/46/0,0,0,0,0,0,0/52 - over 1 0',-6,'normal','{"microseconds":[87,31,26,24,23,22,22,94,218,27,19,46,20,5347,85,28,26,21],"moves":[2,3,1,4,1,5,1,4,1,5,3,1,5,1,1,3,1,4],"sides":"snsnsnsnsnnsnsnsns"}');
INSERT INTO games VALUES(6,3,0,0,1,0,'0,5,0,13,0,1,14/28/0,1,8,3,0,5,2/18 s play 1 0','0,0,0,0,0,0,0/58/0,0,0,0,0,0,0/40 - over 1 0',18,'normal','{"microseconds":[23,21,44,24,20,20,18,17,19,18,19,17,17,18,18,18,18,18,18,18,18,18,17,18,17,18,7209,117,63,32],"moves":[4,3,1,2,3,4,4,5,1,7,2,3,4,2,1,4,1,5,5,6,6,3,5,1,2,6,4,3,6,2],"sides":"ssnssnssnsnnnsnsnsnsnssnnsnsns"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'0,1,12,1,11,1,11/26/2,2,12,0,13,3,0/3 n play 1 0','0,0,0,0,0,0,0/60/0,0,0,0,0,0,0/38 - over 1 0',22,'normal','{"microseconds":[28,37,25,24,22,20,23,22,22,20,22,20,22,21,19,21],"moves":[2,2,2,1,3,4,1,2,1,1,3,4,1,7,1,5],"sides":"nsnsnnsnssnnsnns"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'0,1,12,1,11,1,11/26/2,2,12,0,13,3,0/3 n play 1 0','0,0,0,0,0,0,0/45/0,0,0,0,0,0,0/53 - over 1 0',-8,'normal','{"microseconds":[21,22,22,21,21,20,21,20,21,21,21,21,21,20,42,22,24,23,24,20,20,19,21,18,21,18,21,18,17],"moves":[1,2,2,2,1,3,2,3,1,4,1,6,2,4,2,1,3,5,2,4,5,1,7,1,1,3,2,6,7],"sides":"nsnsnnssnsnsnnsnsnsssnsnsnsnn"}');
COMMIT;
