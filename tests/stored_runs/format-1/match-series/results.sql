PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:26Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"first","options":[],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"second","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":4,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=2","sandbox":null,"scoring":"game","seed":"match-series","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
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
INSERT INTO games VALUES(1,1,0,0,0,1,'5,0,0,6/8/4,0,0,0/1 s play 1 0','0,0,0,0/12/x,x,0,0/12 - over 2 0',0,'normal','{"microseconds":[91,59,46,28,24,45,24,44,23,43,22,43,42,23,43,19],"moves":[1,2,3,1,2,2,3,2,4,4,3,4,3,1,4,1],"sides":"snnssnsnsnsnnsns"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'5,0,0,6/8/4,0,0,0/1 s play 1 0','0,0,0,0/16/x,0,0,0/8 - over 2 0',8,'normal','{"microseconds":[44,24,19,19,18,19,18,19,18,17,37,19,6728,108,50],"moves":[4,2,3,1,2,3,4,1,2,3,3,2,2,3,4],"sides":"snsnsnsnnnsnsnn"}');
INSERT INTO games VALUES(3,2,0,0,0,1,'0,0,1,3/4/6,6,2,1/1 n play 1 0','0,0,0,0/12/x,x,0,0/12 - over 2 0',0,'normal','{"microseconds":[47,3845,44,64,122,67,46,48,19,28,21,38,18,38,19,27,19,36,19],"moves":[2,1,2,3,2,1,2,2,4,1,3,2,4,3,4,3,1,4,1],"sides":"nsssnssnnnsnnsnnsns"}');
INSERT INTO games VALUES(4,2,0,0,1,0,'0,0,1,3/4/6,6,2,1/1 n play 1 0','0,0,0,0/20/x,x,x,0/4 - over 2 0',16,'normal','{"microseconds":[29,19,35,19,36,18,29,18,34],"moves":[1,2,4,1,2,4,2,4,4],"sides":"nssnsnsnn"}');
INSERT INTO games VALUES(5,3,0,0,0,1,'5,0,0,1/10/1,1,0,5/1 n play 1 0','0,0,0,0/16/x,0,0,0/8 - over 2 0',8,'normal','{"microseconds":[37,24,32,20,42,20,37,19,28,19,36,20,37,19,36,18,37,24,47],"moves":[2,1,3,1,3,2,4,3,3,1,2,3,3,1,2,4,4,2,1],"sides":"nsnssnsnnsnsnsnsnns"}');
INSERT INTO games VALUES(6,3,0,0,1,0,'5,0,0,1/10/1,1,0,5/1 n play 1 0','0,0,0,0/16/x,0,0,0/8 - over 2 0',8,'normal','{"microseconds":[2814,54,66,90,97,319,41,74,36,47,19,51,23,48,34,58,32],"moves":[1,2,4,1,1,3,1,2,3,4,2,3,3,2,2,3,4],"sides":"nsssnsnsnnnnsnsnn"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'3,7,0,0/10/0,0,0,2/2 n play 1 0','0,0,0,0/16/x,0,0,0/8 - over 2 0',8,'normal','{"microseconds":[50,53,21,28,17,38,20,75,42,28,20,37,19,36,19,28,19],"moves":[4,2,2,4,1,4,3,1,2,3,3,1,2,4,4,2,1],"sides":"nsnnnsnsnsnsnsnns"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'3,7,0,0/10/0,0,0,2/2 n play 1 0','0,0,0,0/19/x,x,x,0/5 - over 2 0',14,'normal','{"microseconds":[37,20,44,16],"moves":[4,3,4,4],"sides":"nsnn"}');
COMMIT;
