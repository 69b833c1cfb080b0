PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:29Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"sprt","openings":"random","pairs":4,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"sprt","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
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
INSERT INTO games VALUES(1,1,0,0,0,1,'2,10,2,1,3/3/8,0,1,4,3/3 s play 1 0','0,0,0,0,0/23/0,0,0,0,0/17 - over 1 0',6,'normal','{"microseconds":[119,27,61,41,20,24,20,20,19,43,17,20,37,20,18,37],"moves":[1,2,2,4,2,1,5,2,2,4,5,1,1,3,4,2],"sides":"ssnnnsnsnnnsnssn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'2,10,2,1,3/3/8,0,1,4,3/3 s play 1 0','0,0,0,0,0/27/0,0,0,0,0/13 - over 1 0',14,'normal','{"microseconds":[45,25,18,21,19,18,37,17,35,20,36,17,19,18,36,19,61,2642,34],"moves":[2,2,3,1,3,5,2,2,3,1,3,5,1,3,3,4,3,5,1],"sides":"sssnnnsssnssnnsnsss"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'4,9,1,3,0/2/9,0,1,0,5/6 n play 1 0','0,0,0,0,0/15/0,0,0,0,0/25 - over 1 0',-10,'normal','{"microseconds":[78,100,68,40,61,35,30,61],"moves":[3,1,5,1,2,3,4,2],"sides":"nsnsnssn"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'4,9,1,3,0/2/9,0,1,0,5/6 n play 1 0','0,0,0,0,0/17/0,0,0,0,0/23 - over 1 0',-6,'normal','{"microseconds":[34,31,62,34,30,30,60,35,57,61,71,38,60,1996,74,38,32,60],"moves":[1,1,2,1,2,3,3,1,5,1,1,1,4,1,3,3,4,2],"sides":"nnsnnnsnsnsnsnsnns"}');
INSERT INTO games VALUES(5,3,0,0,0,1,'0,1,1,3,8/10/2,1,2,0,8/4 n play 1 0','0,0,0,0,0/20/0,0,0,0,0/20 - over 1 0',0,'normal','{"microseconds":[51,52,27,47,21,45,20,44,19,67,62,55,23,58,22],"moves":[2,4,1,2,3,3,1,4,2,1,3,5,1,2,5],"sides":"nnsnsnsnsnnnsns"}');
INSERT INTO games VALUES(6,3,0,0,1,0,'0,1,1,3,8/10/2,1,2,0,8/4 n play 1 0','0,0,0,0,0/18/0,0,0,0,0/22 - over 1 0',-4,'normal','{"microseconds":[20,19,18,39,20,61,22,23,19,20,37,20,38],"moves":[1,2,3,4,1,5,2,1,3,3,2,4,4],"sides":"nnnsnsnnsnsns"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'0,1,2,2,2/5/2,3,3,9,0/11 s play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[24,18,19,19,18,37,17,19,18,37,19,37],"moves":[2,4,2,1,2,2,3,3,4,2,1,1],"sides":"ssnssnnssnsn"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'0,1,2,2,2/5/2,3,3,9,0/11 s play 1 0','0,0,0,0,0/22/0,0,0,0,0/18 - over 1 0',4,'normal','{"microseconds":[38,20,37,18,43,20,37,17,72,27,1714,43],"moves":[3,1,3,3,2,1,2,4,5,1,1,5],"sides":"snsssnsssnsn"}');
COMMIT;
